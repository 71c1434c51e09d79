"""Routes for those who run the installation."""

from django.urls import path

from apps.ops import views

app_name = "ops"
urlpatterns = [path("admin/queues/", views.queues, name="queues")]
