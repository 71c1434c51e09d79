"""Routes for playing: one for any printed puzzle, and those that each game adds."""

from django.urls import path

from apps.games.registry import GAMES
from apps.play import views
from apps.play.games import web_side

app_name = "play"
urlpatterns = [
    path("editions/<int:edition_id>/<int:number>/", views.puzzle, name="puzzle"),
    *(route for kind in GAMES if (side := web_side(kind)) for route in side.urlpatterns),
]
