"""A user's own pages: profile, API tokens and notifications."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from apps.accounts.access import signed_in, visible_workspaces
from apps.accounts.forms import ProfileForm, TokenForm
from apps.accounts.models import User, Workspace
from apps.accounts.tokens import issue_token
from apps.refusal import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused name does not show in the page's own menu.
    form = ProfileForm(request.POST or None, instance=User.objects.get(pk=signed_in(request).pk))
    if not settings.MAIL_ENABLED:
        del form.fields["notify_by_mail"]
    if form.is_valid():
        form.save()
        messages.success(request, "Your profile is saved.")
        return redirect("accounts:profile")
    return render(request, "accounts/profile.html", {"form": form})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def tokens(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    user = signed_in(request)
    form = TokenForm(request.POST or None)
    key = None
    if form.is_valid():
        try:
            key = issue_token(user, workspace, form.cleaned_data["name"])
            form = TokenForm()
        except Refusal as refusal:
            form.add_error("name", refusal.message)
    others = visible_workspaces(user).exclude(pk=workspace.pk)
    context = {
        "form": form,
        "key": key,
        "tokens": user.api_tokens.filter(workspace=workspace).order_by("-id"),
        "elsewhere": others.filter(api_tokens__user=user).distinct(),
    }
    return render(request, "accounts/tokens.html", context)


@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(signed_in(request).api_tokens, pk=token_id)
    token.delete()
    messages.success(request, f"The token “{token.name}” no longer works.")
    return redirect("accounts:tokens", token.workspace_id)


@require_safe
def notifications(request: HttpRequest) -> HttpResponse:
    context = {"notifications": signed_in(request).notifications.all()}
    return render(request, "accounts/notifications.html", context)


@require_POST
def open_notification(request: HttpRequest, notification_id: int) -> HttpResponse:
    notification = get_object_or_404(signed_in(request).notifications, pk=notification_id)
    notification.read_at = notification.read_at or timezone.now()
    notification.save(update_fields=["read_at"])
    return redirect(notification.url or "accounts:notifications")


@require_POST
def read_notifications(request: HttpRequest) -> HttpResponse:
    signed_in(request).notifications.filter(read_at=None).update(read_at=timezone.now())
    return redirect("accounts:notifications")
