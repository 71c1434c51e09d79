"""The screen on which an edition is reviewed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps import limits
from apps.accounts.access import signed_in, switch_workspace
from apps.books.models import Edition
from apps.books.services.files import offered_files
from apps.books.services.lookups import get_edition
from apps.digits import typed_number
from apps.press import names
from apps.proofing.report import Report
from apps.refusal import Refusal
from apps.review.changes import changes_since_review
from apps.review.forms import StepForm
from apps.review.history import history_of
from apps.review.spread import spread_at
from apps.review.standing import standing_of

EVENTS_ON_SCREEN = 12


# Going back must show the review as it stands, not as it was before a decision.
@never_cache
@require_safe
def screen(request: HttpRequest, edition_id: int) -> HttpResponse:
    return render_screen(request, get_edition(signed_in(request), edition_id), StepForm())


def render_screen(
    request: HttpRequest, edition: Edition, typed: StepForm, refusal: Refusal | None = None
) -> HttpResponse:
    switch_workspace(request, edition.book.workspace)
    standing = standing_of(edition, signed_in(request))
    checks = edition.checks.checks
    read_back = tuple(check for check in checks if check.name.startswith("read-back"))
    context = {
        "edition": edition,
        "book": edition.book,
        "format": edition.book_spec.print_format,
        "standing": standing,
        "spread": spread_at(edition, page_asked_for(request), standing.marked),
        "marked_entries": edition.entries.filter(number__in=standing.marked).order_by("number"),
        "puzzle_count": edition.entries.count(),
        "comments": edition.comments.select_related("author"),
        "own_comment_count": edition.comments.filter(author=signed_in(request)).count(),
        "typed": typed,
        "changes": changes_since_review(edition),
        "has_cover": names.COVER in offered_files(edition),
        "read_back": Report(read_back),
        "preflight": Report(tuple(check for check in checks if check not in read_back)),
        "events": history_of(edition.book)[:EVENTS_ON_SCREEN],
        "refusal": refusal,
        "text_length": limits.COMMENT_LENGTH,
    }
    return render(request, "review/screen.html", context)


def page_asked_for(request: HttpRequest) -> int:
    return typed_number(request.GET.get("page", "")) or 1
