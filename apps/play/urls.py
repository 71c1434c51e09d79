"""Routes for playing."""

from django.urls import path

from apps.play.views import printed, solitaire

app_name = "play"
urlpatterns = [
    path("solitaire/", solitaire.lobby, name="solitaire"),
    path("solitaire/<int:match_id>/", solitaire.match, name="match"),
    path("solitaire/<int:match_id>/discard/", solitaire.discard, name="discard"),
    path("solitaire/<int:match_id>/rounds/<int:number>/line/", solitaire.line, name="line"),
    path("editions/<int:edition_id>/<int:number>/", printed.puzzle, name="puzzle"),
    path("editions/<int:edition_id>/<int:number>/check/", printed.check, name="check"),
    path("editions/<int:edition_id>/<int:number>/hint/", printed.hint, name="hint"),
]
