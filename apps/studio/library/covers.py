"""The cover pictures that a workspace has uploaded in the editor."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.access import signed_in
from apps.accounts.models import Workspace
from apps.books.services.pictures import delete_cover_picture
from apps.projects.lookups import get_cover_picture
from apps.refusal import Refusal

PER_PAGE = 50


@require_safe
def cover_list(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    pages = Paginator(workspace.cover_pictures.all(), PER_PAGE)
    return render(request, "studio/covers.html", {"page": pages.get_page(request.GET.get("page"))})


@require_POST
def delete(request: HttpRequest, cover_id: int) -> HttpResponse:
    user = signed_in(request)
    picture = get_cover_picture(user, cover_id)
    try:
        delete_cover_picture(picture, user)
        messages.success(request, f"“{picture}” is deleted.")
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect("studio:covers", picture.workspace_id)
