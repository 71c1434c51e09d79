"""Routes for those who run the installation."""

from django.urls import URLPattern

app_name = "ops"
urlpatterns: list[URLPattern] = []
