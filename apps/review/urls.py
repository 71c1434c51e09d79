"""Routes for the review queue and the review screen."""

from django.urls import include, path

from apps.accounts.addresses import workspace_paths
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
    *workspace_paths("review/", views.queue, "queue"),
    *workspace_paths("review/history/", views.history, "history"),
    path("review/batches/<int:batch_id>/submit/", views.submit_batch, name="submit_batch"),
    path("review/<int:edition_id>/", include(edition)),
]
