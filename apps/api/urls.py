"""Routes for the API and its reference page."""

from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, path, re_path

from apps.api import views
from apps.api.root import api

app_name = "api"

calls = [each for each in api.urls[0] if isinstance(each, URLPattern)]
for route in calls:
    # These take a token in place of a session.
    login_not_required(route.callback)

urlpatterns = [
    path("", views.reference, name="docs"),
    re_path(r"^docs/?$", views.reference, name="docs_alias"),
    *calls,
    re_path(r"^.+", views.no_such_call, name="no_such_call"),
]
