"""The reviews that are waiting, and what a new edition does to them."""

from django.db.models import Count, F, Q, QuerySet

from apps.accounts.models import Workspace
from apps.books.models import Edition
from apps.review.models import Review, State
from apps.review.remarks import carry_over


def reviews_in(workspace: Workspace, state: State) -> QuerySet[Review]:
    """The longest wait first; decided ones newest first."""
    reviews = _current(workspace).filter(state=state)
    order = "submitted_at" if state == State.WAITING else "-decided_at"
    related = ["edition__book__project", "submitted_by", "decided_by"]
    return reviews.select_related(*related).order_by(order, "id")


def counts_in(workspace: Workspace) -> dict[str, int]:
    return dict(_current(workspace).values_list("state").annotate(Count("id")).order_by())


def on_edition_made(edition: Edition, **_: object) -> None:
    """No one should spend time on an edition that the publisher has moved past."""
    if edition.passed:
        waiting = Review.objects.filter(edition__book=edition.book_id, state=State.WAITING)
        waiting.update(state=State.SUPERSEDED)
        carry_over(edition)


def _current(workspace: Workspace) -> QuerySet[Review]:
    """A request for changes is answered once the book has a later edition."""
    answered = Q(state=State.CHANGES_REQUESTED) & ~Q(edition=F("edition__book__edition"))
    return Review.objects.filter(edition__book__workspace=workspace).exclude(answered)
