"""Where an edition stands in review, and what one user can do about it."""

from dataclasses import dataclass

from apps.accounts.access import Permission, permissions
from apps.accounts.models import User
from apps.books.models import Edition
from apps.review.decisions import review_of, state_of, why_not_submit
from apps.review.models import Review, State
from apps.review.remarks import can_be_marked


@dataclass(frozen=True)
class Standing:
    review: Review | None
    marked: list[int]
    is_latest: bool
    is_stale: bool
    can_submit: bool
    can_withdraw: bool
    can_replace: bool
    can_mark: bool
    can_decide: bool
    can_take_back: bool


def standing_of(edition: Edition, user: User) -> Standing:
    book, state = edition.book, state_of(edition)
    granted = permissions(user, book.workspace)
    publishes, reviews = Permission.PUBLISH in granted, Permission.REVIEW in granted
    marked = [mark.puzzle for mark in edition.marks.all()]
    is_latest = book.edition_id == edition.pk
    return Standing(
        review=review_of(edition),
        marked=marked,
        is_latest=is_latest,
        is_stale=state == State.APPROVED and not edition.is_approved,
        can_submit=publishes and not why_not_submit(edition),
        can_withdraw=publishes and state == State.WAITING,
        can_replace=publishes and is_latest and bool(marked) and not book.is_working,
        can_mark=reviews and can_be_marked(edition),
        can_decide=reviews and state == State.WAITING,
        can_take_back=reviews and state == State.APPROVED,
    )
