"""The editor's page, and the calls that its script makes."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.access import Permission, require, signed_in, switch_workspace
from apps.books.models import Book
from apps.books.services.drafts import StaleDraft, save_draft
from apps.books.services.lookups import get_book
from apps.books.services.runs import start_book
from apps.play.warming import is_warming
from apps.press.bundle import write_bundle
from apps.press.names import file_stem
from apps.projects.packs import draft_assets
from apps.projects.services import replace_preset, save_preset
from apps.refusal import Refusal
from apps.studio.editor.actions import Draft, Outcome
from apps.studio.editor.form import BookForm
from apps.studio.editor.preview import Preview, preview_of
from apps.studio.editor.problems import problem_from
from apps.studio.editor.reading import read_form

_PRESET_ACTIONS = {"preset": save_preset, "replace-preset": replace_preset}


def editable_book(request: HttpRequest, book_id: int) -> Book:
    book = get_book(signed_in(request), book_id)
    require(signed_in(request), book.workspace, Permission.PUBLISH)
    return book


# Going back to a cached copy would show an old draft.
@never_cache
@require_safe
def edit(request: HttpRequest, book_id: int) -> HttpResponse:
    book = editable_book(request, book_id)
    switch_workspace(request, book.workspace)
    context = {
        "book": book,
        "form": BookForm(book.workspace, book.settings),
        "preset_names": book.workspace.presets.values_list("name", flat=True),
    }
    return render(request, "studio/editor/page.html", context)


@require_POST
def save(request: HttpRequest, book_id: int) -> HttpResponse:
    """Store the form, after whatever its button asked for. A refused action still stores it."""
    book = editable_book(request, book_id)
    revision = request.POST.get("revision", "")
    if revision != str(book.revision):
        return _conflict(book)
    action, argument = request.POST.get("action", ""), request.POST.get("argument", "")
    draft = Draft(book.workspace, read_form(request.POST), signed_in(request))
    outcome, reply = Outcome(), {}
    try:
        if uploads := request.FILES.getlist("upload"):
            outcome = draft.take_upload(argument, uploads)
        else:
            outcome = draft.act(action, argument)
    except Refusal as refusal:
        reply = _refused(refusal, draft)
    try:
        book.revision = save_draft(book, draft.data, book.revision, signed_in(request))
        if action == "start" or action in _PRESET_ACTIONS:
            book.refresh_from_db()
            reply = _finish(request, book, action, argument)
        elif action and not reply:
            context = {"form": BookForm(book.workspace, draft.data)}
            html = render_to_string("studio/editor/form.html", context)
            reply = {"form": html, "focus": outcome.focus, "note": outcome.note}
    except StaleDraft:
        book.refresh_from_db()
        return _conflict(book)
    except Refusal as refusal:
        reply = _refused(refusal, draft)
    return JsonResponse({"revision": book.revision, **reply})


@never_cache
@require_safe
def preview(request: HttpRequest, book_id: int) -> HttpResponse:
    book = editable_book(request, book_id)
    if is_warming() and any(each.get("boards") for each in book.settings.get("sections", ())):
        return render(request, "studio/editor/warming.html")
    shown = preview_of(book.workspace, book.settings, request.GET.get("at", ""))
    if isinstance(shown, Preview):
        try:
            pictures = {"cover": shown.cover()} if shown.shows_cover else {"leaves": shown.leaves()}
            return render(request, "studio/editor/preview.html", {"preview": shown, **pictures})
        except Refusal as refusal:
            shown = [refusal]
    problems = [problem_from(refusal, book.settings) for refusal in shown]
    response = render(request, "studio/editor/problems.html", {"problems": problems})
    # The last good pages stay on the mat, dimmed, so that the screen does not jump while typing.
    response["HX-Retarget"] = "#problems"
    return response


@require_safe
def export(request: HttpRequest, book_id: int) -> HttpResponse:
    book = get_book(signed_in(request), book_id)
    settings = {"format": 1, **book.portable_settings}
    try:
        suffix, data = write_bundle(settings, draft_assets(book.workspace, settings))
    except Refusal as refusal:
        context = {"book": book, "problem": problem_from(refusal, settings)}
        return render(request, "studio/editor/not_exported.html", context, status=422)
    disposition = content_disposition_header(True, file_stem(book.title) + suffix) or ""
    kind = "application/zip" if suffix == ".zip" else "application/toml"
    return HttpResponse(data, content_type=kind, headers={"Content-Disposition": disposition})


def _finish(request: HttpRequest, book: Book, action: str, name: str) -> dict[str, Any]:
    if action in _PRESET_ACTIONS:
        preset = _PRESET_ACTIONS[action](book.workspace, name, book.settings, signed_in(request))
        return {"note": f"Saved as the preset “{preset.name}”. It is on the New book page."}
    start_book(book, signed_in(request))
    return {"go": reverse("shelf:book", args=[book.pk])}


def _refused(refusal: Refusal, draft: Draft) -> dict[str, Any]:
    context = {"problem": problem_from(refusal, draft.data)}
    return {"problem": render_to_string("studio/editor/problem.html", context)}


def _conflict(book: Book) -> HttpResponse:
    return JsonResponse({"newer": book.revision}, status=409)
