"""Users and workspaces in the Django admin."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from apps.accounts.access import signed_in
from apps.accounts.members import save_settings
from apps.accounts.models import (
    ApiToken,
    FirstRunLink,
    Invitation,
    Membership,
    Notification,
    User,
    Workspace,
)
from apps.accounts.passwords import reset_path

admin.site.site_header = admin.site.site_title = "Dominopress admin"


class MadeByTheApp(admin.ModelAdmin):
    """For rows that only a service can make correctly. They can be seen and deleted."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class MembershipInline(admin.TabularInline):
    model = Membership
    autocomplete_fields = ["user", "workspace"]
    extra = 0


@admin.register(User)
class UserAdmin(DjangoUserAdmin):
    list_display = ["username", "email", "is_superuser", "is_active", "last_login"]
    fieldsets = [*(DjangoUserAdmin.fieldsets or ()), ("Mail", {"fields": ["notify_by_mail"]})]
    inlines = [MembershipInline]
    actions = ["make_reset_links"]

    def has_reset_permission(self, request: HttpRequest) -> bool:
        return signed_in(request).is_superuser

    @admin.action(description="Make a link to choose a new password", permissions=["reset"])
    def make_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            link = request.build_absolute_uri(reset_path(user))
            messages.success(request, f"Give this link to {user.username} only: {link}")


@admin.register(Workspace)
class WorkspaceAdmin(admin.ModelAdmin):
    list_display = ["name", "review_required", "created_at"]
    list_filter = ["review_required"]
    search_fields = ["name"]
    inlines = [MembershipInline]

    def save_model(self, request: HttpRequest, obj: Workspace, form: Any, change: bool) -> None:
        if change:
            save_settings(signed_in(request), obj)
        else:
            obj.save()


@admin.register(Membership)
class MembershipAdmin(admin.ModelAdmin):
    list_display = ["user", "workspace", "role", "created_at"]
    list_filter = ["role"]
    search_fields = ["user__username", "workspace__name"]
    autocomplete_fields = ["user", "workspace"]


@admin.register(Invitation)
class InvitationAdmin(MadeByTheApp):
    list_display = ["workspace", "role", "email", "invited_by", "expires_at"]


@admin.register(ApiToken)
class ApiTokenAdmin(MadeByTheApp):
    list_display = ["name", "prefix", "user", "workspace", "created_at", "last_used_at"]
    search_fields = ["name", "prefix", "user__username"]


@admin.register(Notification)
class NotificationAdmin(MadeByTheApp):
    list_display = ["user", "text", "created_at", "read_at"]


@admin.register(FirstRunLink)
class FirstRunLinkAdmin(MadeByTheApp):
    list_display = ["created_at"]
