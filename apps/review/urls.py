"""Routes for the review queue and the review screen."""

from django.urls import include, path

from apps.review import views

app_name = "review"

edition = [
    path("", views.screen, name="edition"),
    path("submit/", views.submit, name="submit"),
    path("withdraw/", views.withdraw, name="withdraw"),
    path("approve/", views.approve, name="approve"),
    path("request-changes/", views.request_changes, name="request_changes"),
    path("replace-marked/", views.replace_marked, name="replace_marked"),
    path("comments/", views.comment, name="comment"),
    path("marks/<int:number>/", views.mark, name="mark"),
]

urlpatterns = [
    path("", views.queue, name="queue"),
    path("history/", views.history, name="history"),
    path("batches/<int:batch_id>/submit/", views.submit_batch, name="submit_batch"),
    path("<int:edition_id>/", include(edition)),
]
