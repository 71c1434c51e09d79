"""The page that solves and grades pasted or uploaded boards."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from apps import limits
from apps.accounts.access import Permission, require, signed_in
from apps.accounts.models import Workspace
from apps.books.services.drafts import create_book
from apps.plaintext import decode
from apps.play.warming import is_warming
from apps.printers.order import DEFAULT_TARGET
from apps.printers.registry import BINDINGS
from apps.projects.services import default_project
from apps.refusal import Refusal
from apps.studio.library.solving import boards_in, book_settings, solve_some
from apps.studio.uploads import read_upload


@require_http_methods(["GET", "HEAD", "POST"])
def board_page(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    if request.method != "POST":
        return _page(request, "")
    text = request.POST.get("text", "")
    try:
        if upload := request.FILES.get("file"):
            text = decode(read_upload(upload, limits.BOARD_FILE_BYTES))
        return _page(request, text, **_solved(text, 0))
    except Refusal as refusal:
        return _page(request, text, error=refusal.message)


@require_POST
def solve_more(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    start = request.POST.get("start", "")
    try:
        if start not in map(str, range(limits.BOARDS_PER_PAGE)):
            raise Refusal("Press Solve again.")
        context = _solved(request.POST.get("source", ""), int(start))
    except Refusal as refusal:
        context = {"error": refusal.message}
    return render(request, "studio/verdicts.html", context)


@require_POST
def start_book(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    user = signed_in(request)
    require(user, workspace, Permission.PUBLISH)
    binding = BINDINGS.get(request.POST.get("target", ""), BINDINGS[DEFAULT_TARGET])
    try:
        settings = book_settings(request.POST.getlist("board"), binding.target)
        book = create_book(default_project(workspace, user), settings, user)
    except Refusal as refusal:
        return _page(request, request.POST.get("source", ""), error=refusal.message)
    return redirect("studio:edit", book.pk)


def _solved(text: str, start: int) -> dict[str, Any]:
    boards = boards_in(text)
    verdicts = [] if is_warming() else solve_some(boards, start)
    return {"verdicts": verdicts, "done": start + len(verdicts), "total": len(boards)}


def _page(request: HttpRequest, text: str, **context: Any) -> HttpResponse:
    context |= {"text": text, "bindings": BINDINGS.values(), "most": limits.BOARDS_PER_PAGE}
    return render(request, "studio/boards.html", context, status=422 if "error" in context else 200)
