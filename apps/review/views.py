"""The queue, the history, and the screen on which an edition is reviewed."""

from collections.abc import Callable

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from apps import limits
from apps.accounts.access import signed_in, switch_workspace
from apps.accounts.models import Workspace
from apps.books.models import Edition
from apps.books.services.files import offered_files
from apps.books.services.lookups import get_batch, get_edition
from apps.digits import typed_number
from apps.press import names
from apps.proofing.report import Report
from apps.refusal import Refusal
from apps.review import decisions, remarks
from apps.review.changes import changes_since_review
from apps.review.history import history_of
from apps.review.models import State
from apps.review.queue import counts_in, reviews_in
from apps.review.spread import spread_at
from apps.review.standing import standing_of

LISTED = (State.WAITING, State.CHANGES_REQUESTED, State.APPROVED)
REVIEWS_PER_PAGE = 25
EVENTS_PER_PAGE = 50
EVENTS_ON_SCREEN = 12


@require_safe
def queue(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    state = next((each for each in LISTED if each == request.GET.get("state")), State.WAITING)
    pages = Paginator(reviews_in(workspace, state), REVIEWS_PER_PAGE)
    context = {"state": state, "page": pages.get_page(request.GET.get("page"))}
    return render(request, "review/queue.html", context | _tabs(workspace))


@require_safe
def history(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    pages = Paginator(workspace.review_events.all(), EVENTS_PER_PAGE)
    context = {"page": pages.get_page(request.GET.get("page"))}
    return render(request, "review/history.html", context | _tabs(workspace))


@require_safe
def screen(request: HttpRequest, edition_id: int) -> HttpResponse:
    return _screen(request, get_edition(signed_in(request), edition_id))


@require_POST
def submit(request: HttpRequest, edition_id: int) -> HttpResponse:
    return _act(
        request,
        edition_id,
        lambda edition: decisions.submit(edition, signed_in(request), _note(request)),
        lambda edition: _done(request, "It is in the review queue.", _book_page(edition)),
    )


@require_POST
def submit_batch(request: HttpRequest, batch_id: int) -> HttpResponse:
    batch = get_batch(signed_in(request), batch_id)
    try:
        count = decisions.submit_batch(batch, signed_in(request))
        messages.success(request, f"{count} volume{'s' * (count > 1)} joined the review queue.")
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect(batch)


@require_POST
def withdraw(request: HttpRequest, edition_id: int) -> HttpResponse:
    return _act(
        request,
        edition_id,
        lambda edition: decisions.withdraw(edition, signed_in(request)),
        lambda edition: _done(request, "It is out of the review queue.", _book_page(edition)),
    )


@require_POST
def approve(request: HttpRequest, edition_id: int) -> HttpResponse:
    checksum = request.POST.get("checksum", "")
    return _act(
        request,
        edition_id,
        lambda edition: decisions.approve(edition, signed_in(request), checksum, _note(request)),
        lambda edition: _done(request, f"“{edition.book}” is approved.", _queue_page(edition)),
    )


@require_POST
def request_changes(request: HttpRequest, edition_id: int) -> HttpResponse:
    return _act(
        request,
        edition_id,
        lambda edition: decisions.request_changes(edition, signed_in(request), _note(request)),
        lambda edition: _done(request, f"“{edition.book}” is sent back.", _queue_page(edition)),
    )


@require_POST
def replace_marked(request: HttpRequest, edition_id: int) -> HttpResponse:
    return _act(
        request,
        edition_id,
        lambda edition: remarks.replace_marked(edition, signed_in(request)),
        lambda edition: redirect(_book_page(edition)),
    )


@require_POST
def comment(request: HttpRequest, edition_id: int) -> HttpResponse:
    text, about = request.POST.get("text", ""), _about(request)
    return _act(
        request,
        edition_id,
        lambda edition: remarks.add_comment(edition, signed_in(request), text, **about),
        lambda edition: _same_spread(request, edition),
    )


@require_POST
def mark(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    marked = request.POST.get("marked") == "yes"
    return _act(
        request,
        edition_id,
        lambda edition: remarks.set_mark(edition, signed_in(request), number, marked=marked),
        lambda edition: _same_spread(request, edition),
    )


def _act(
    request: HttpRequest,
    edition_id: int,
    action: Callable[[Edition], object],
    then: Callable[[Edition], HttpResponse],
) -> HttpResponse:
    """A refusal is shown on the review screen, with all that was typed."""
    edition = get_edition(signed_in(request), edition_id)
    try:
        action(edition)
    except Refusal as refusal:
        return _screen(request, get_edition(signed_in(request), edition_id), refusal)
    return then(edition)


def _screen(request: HttpRequest, edition: Edition, refusal: Refusal | None = None) -> HttpResponse:
    switch_workspace(request, edition.book.workspace)
    standing = standing_of(edition, signed_in(request))
    checks = edition.checks.checks
    read_back = tuple(check for check in checks if check.name.startswith("read-back"))
    context = {
        "edition": edition,
        "book": edition.book,
        "format": edition.book_spec.print_format,
        "standing": standing,
        "spread": spread_at(edition, _page(request), standing.marked),
        "marked_entries": edition.entries.filter(number__in=standing.marked).order_by("number"),
        "puzzle_count": edition.entries.count(),
        "comments": edition.comments.select_related("author"),
        "own_comment_count": edition.comments.filter(author=signed_in(request)).count(),
        "about": _about(request),
        "changes": changes_since_review(edition),
        "has_cover": names.COVER in offered_files(edition),
        "read_back": Report(read_back),
        "preflight": Report(tuple(check for check in checks if check not in read_back)),
        "events": history_of(edition.book)[:EVENTS_ON_SCREEN],
        "refusal": refusal,
        "text_length": limits.COMMENT_LENGTH,
    }
    return render(request, "review/screen.html", context)


def _tabs(workspace: Workspace) -> dict[str, object]:
    counts = counts_in(workspace)
    return {"tabs": [(state, counts.get(state, 0)) for state in LISTED]}


def _done(request: HttpRequest, message: str, to: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(to)


def _same_spread(request: HttpRequest, edition: Edition) -> HttpResponse:
    return redirect(reverse("review:edition", args=[edition.pk], query={"page": _page(request)}))


def _queue_page(edition: Edition) -> str:
    return reverse("review:queue", args=[edition.book.workspace_id])


def _book_page(edition: Edition) -> str:
    return reverse("shelf:book", args=[edition.book_id])


def _note(request: HttpRequest) -> str:
    return request.POST.get("note", "")


def _about(request: HttpRequest) -> dict[str, int]:
    """What a comment is on, from a choice such as "puzzle-12"."""
    kind, _, number = request.POST.get("about", "").partition("-")
    return {kind: _number(number)} if kind in ("page", "puzzle") else {}


def _page(request: HttpRequest) -> int:
    return _number(request.GET.get("page", "1"))


def _number(text: str) -> int:
    """0, which is no page and no puzzle, for anything but a short whole number."""
    return typed_number(text) or 0
