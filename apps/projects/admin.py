"""Projects, presets and pictures in the Django admin."""

from django.contrib import admin
from django.http import HttpRequest

from apps.projects.models import CoverPicture, FacePack, FacePicture, Preset, Project, StoredPicture


@admin.register(Project)
class ProjectAdmin(admin.ModelAdmin[Project]):
    list_display = ["name", "workspace", "created_at", "archived_at"]
    list_filter = [("archived_at", admin.EmptyFieldListFilter)]
    list_select_related = ["workspace"]
    search_fields = ["name", "workspace__name"]


@admin.register(Preset, FacePack)
class NamedAdmin(admin.ModelAdmin[Preset | FacePack]):
    list_display = ["name", "workspace", "created_at"]
    list_select_related = ["workspace"]
    search_fields = ["name", "workspace__name"]


@admin.register(FacePicture, CoverPicture)
class PictureAdmin(admin.ModelAdmin[StoredPicture]):
    list_display = ["name", "width_px", "height_px", "created_at"]
    exclude = ["file"]
    readonly_fields = ["width_px", "height_px"]
    search_fields = ["name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        """Pictures are uploaded in the studio, which checks and cleans them."""
        return False
