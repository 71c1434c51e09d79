"""Users and workspaces in the Django admin, which changes them only through the services."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from apps.accounts import members, users
from apps.accounts.access import signed_in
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
from apps.accounts.service_admin import ServiceAdmin
from apps.accounts.stale import ChangesOnly
from apps.accounts.tokens import revoke_token
from apps.accounts.workspaces import create_workspace
from apps.refusal import Refusal

admin.site.site_header = admin.site.site_title = "Dominopress admin"


class MadeByTheApp(ServiceAdmin):
    """For rows that only a service can make correctly. They can be seen and deleted."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class MembershipInline(admin.TabularInline):
    """Only a list. Each row links to its own page, where the services can refuse a change."""

    model = Membership
    can_delete = False
    show_change_link = True

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class ChangeForm(ChangesOnly, forms.ModelForm):
    pass


class ChangeUserForm(ChangesOnly, UserChangeForm):
    def clean(self) -> dict[str, Any]:
        """Says so beside the field, where a refusal on saving would empty the form."""
        cleaned = super().clean()
        if self.instance.is_active and not cleaned["is_active"]:
            try:
                users.require_other_owners(self.instance)
            except Refusal as refusal:
                self.add_error("is_active", refusal.message)
        return cleaned


@admin.register(User)
class UserAdmin(ServiceAdmin, DjangoUserAdmin):
    form = ChangeUserForm
    list_display = ["username", "email", "is_superuser", "is_active", "last_login"]
    fieldsets = [*(DjangoUserAdmin.fieldsets or ()), ("Mail", {"fields": ["notify_by_mail"]})]
    readonly_fields = ["last_login", "date_joined"]
    inlines = [MembershipInline]
    actions = ["make_reset_links"]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        users.save_user(signed_in(request), obj)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        users.delete_user(signed_in(request), obj)

    def has_reset_permission(self, request: HttpRequest) -> bool:
        return signed_in(request).is_superuser

    @admin.action(description="Make a link to choose a new password", permissions=["reset"])
    def make_reset_links(self, request: HttpRequest, chosen: QuerySet[User]) -> None:
        for user in chosen:
            try:
                link = request.build_absolute_uri(reset_path(user))
                messages.success(request, f"Give this link to {user.username} only: {link}")
            except Refusal as refusal:
                messages.warning(request, refusal.message)


class AddWorkspaceForm(forms.ModelForm):
    owner = forms.ModelChoiceField(User.objects.filter(is_active=True).order_by("username"))


@admin.register(Workspace)
class WorkspaceAdmin(ServiceAdmin):
    form = ChangeForm
    list_display = ["name", "review_required", "created_at"]
    list_filter = ["review_required"]
    search_fields = ["name"]
    readonly_fields = ["review", "deletion"]
    inlines = [MembershipInline]

    def get_fields(self, request: HttpRequest, obj: Workspace | None = None) -> list[Any]:
        return ["name", "review", "deletion"] if obj else ["name", "owner"]

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        if obj is None:
            kwargs["form"] = AddWorkspaceForm
        return super().get_form(request, obj, *args, **kwargs)

    def review(self, workspace: Workspace) -> str:
        """It is switched in the studio, which first says what that would release."""
        return format_html(
            '{}. Change it under <a href="{}">Members and settings</a>.',
            "On" if workspace.review_required else "Off",
            reverse("accounts:workspace", args=[workspace.pk]),
        )

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def deletion(self, workspace: Workspace) -> str:
        """It is deleted in the studio, which first says what would be lost."""
        page = reverse("shelf:delete_workspace", args=[workspace.pk])
        return format_html('<a href="{}">Delete this workspace and its books…</a>', page)

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Workspace:
        if not change:
            form.instance = create_workspace(form.cleaned_data["owner"], form.cleaned_data["name"])
        return super().save_form(request, form, change)

    def save_model(self, request: HttpRequest, obj: Workspace, form: Any, change: bool) -> None:
        if change:
            members.rename_workspace(signed_in(request), obj, obj.name)


@admin.register(Membership)
class MembershipAdmin(ServiceAdmin):
    form = ChangeForm
    list_display = ["user", "workspace", "role", "created_at"]
    list_filter = ["role"]
    search_fields = ["user__username", "workspace__name"]
    autocomplete_fields = ["user", "workspace"]

    def get_readonly_fields(self, request: HttpRequest, obj: object = None) -> list[str]:
        """Moving a membership to another user or workspace would be a removal in disguise."""
        return ["user", "workspace"] if obj else []

    def save_model(self, request: HttpRequest, obj: Membership, form: Any, change: bool) -> None:
        if change:
            members.change_role(signed_in(request), obj, obj.role)
        else:
            members.add_member(signed_in(request), obj)

    def delete_model(self, request: HttpRequest, obj: Membership) -> None:
        members.remove_member(signed_in(request), obj)


@admin.register(Invitation)
class InvitationAdmin(MadeByTheApp):
    list_display = ["workspace", "role", "email", "invited_by", "expires_at"]

    def delete_model(self, request: HttpRequest, obj: Invitation) -> None:
        members.withdraw_invitation(signed_in(request), obj)


@admin.register(ApiToken)
class ApiTokenAdmin(MadeByTheApp):
    list_display = ["name", "prefix", "user", "workspace", "created_at", "last_used_at"]
    search_fields = ["name", "prefix", "user__username"]

    def delete_model(self, request: HttpRequest, obj: ApiToken) -> None:
        revoke_token(signed_in(request), obj)


@admin.register(Notification)
class NotificationAdmin(MadeByTheApp):
    list_display = ["user", "text", "created_at", "read_at"]


@admin.register(FirstRunLink)
class FirstRunLinkAdmin(MadeByTheApp):
    list_display = ["created_at"]
