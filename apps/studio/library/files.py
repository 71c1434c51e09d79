"""The PDFs and pictures that a workspace has uploaded for its books' pages, logos and covers."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.access import signed_in
from apps.accounts.models import Workspace
from apps.books.services.pictures import delete_upload
from apps.projects.lookups import get_upload
from apps.refusal import Refusal

PER_PAGE = 50


@require_safe
def file_list(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    pages = Paginator(workspace.uploads.defer("facts"), PER_PAGE)
    return render(request, "studio/files.html", {"page": pages.get_page(request.GET.get("page"))})


@require_POST
def delete(request: HttpRequest, upload_id: int) -> HttpResponse:
    user = signed_in(request)
    upload = get_upload(user, upload_id)
    try:
        delete_upload(upload, user)
        messages.success(request, f"“{upload}” is deleted.")
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect("studio:files", upload.workspace_id)
