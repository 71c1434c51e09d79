"""Matches in the Django admin. They can be read and deleted, but only played through the rules."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from apps.play.models import Match, Round


class PlayedAdmin(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Match)
class MatchAdmin(PlayedAdmin):
    list_display = ["__str__", "player", "winnable", "wins", "total", "created_at"]
    list_filter = ["variant", "round_count", "winnable"]
    list_select_related = ["player"]
    search_fields = ["player__username"]


@admin.register(Round)
class RoundAdmin(PlayedAdmin):
    list_display = ["__str__", "match", "drawn"]
    list_select_related = ["match"]
    ordering = ["-id"]
    # An admin plays too, and the boneyard is never shown.
    exclude = ["deal"]
