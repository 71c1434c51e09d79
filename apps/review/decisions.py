"""Submitting an edition, and approving it or sending it back. Each call checks the user's role."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from apps.accounts.access import Permission, require, roles_with
from apps.accounts.models import User, Workspace
from apps.accounts.notifications import notify
from apps.books.models import Batch, Book, Edition
from apps.refusal import Refusal
from apps.review.history import record
from apps.review.models import Action, Review, State
from apps.review.text import clean_text


def lock(edition: Edition) -> Edition:
    """The edition as it is now, with its book held until the transaction ends.

    So a mark cannot slip in beside an approval, nor a new edition beside a submission.
    """
    list(Book.objects.select_for_update().filter(pk=edition.book_id).values_list("pk"))
    return Edition.objects.select_related("book__workspace", "review").get(pk=edition.pk)


def review_of(edition: Edition) -> Review | None:
    return getattr(edition, "review", None)


def state_of(edition: Edition) -> State | None:
    review = review_of(edition)
    return State(review.state) if review else None


@transaction.atomic
def submit(edition: Edition, user: User, note: str = "") -> Review:
    edition = lock(edition)
    workspace = edition.book.workspace
    require(user, workspace, Permission.PUBLISH)
    note = clean_text(note, "note")
    if reason := why_not_submit(edition):
        raise Refusal(reason)
    review = _join_queue(edition, user, note)
    _tell(_reviewers(workspace), user, Action.SUBMITTED, edition, note)
    return review


@transaction.atomic
def submit_batch(batch: Batch, user: User) -> int:
    """Submits each volume that is new to review, with one notification for all; says how many."""
    require(user, batch.workspace, Permission.PUBLISH)
    books = batch.books.select_related("edition").order_by("pk")
    editions = [lock(book.edition) for book in books if book.edition]
    fresh = [
        edition
        for edition in editions
        if not why_not_submit(edition) and state_of(edition) != State.CHANGES_REQUESTED
    ]
    if not fresh:
        raise Refusal("No volume is left to submit. Each is unfinished, in review or released.")
    for edition in fresh:
        _join_queue(edition, user, "")
    news = f"{user} submitted {len(fresh)} of the volumes of “{batch}”."
    for reviewer in _reviewers(batch.workspace).exclude(pk=user.pk):
        notify(reviewer, news, reverse("review:edition", args=[fresh[0].pk]))
    return len(fresh)


def why_not_submit(edition: Edition) -> str:
    """Empty if the edition can be submitted."""
    book = edition.book
    if not book.workspace.review_required:
        return "Review is off in this workspace, so the files are yours already."
    if not edition.passed:
        return "This edition failed its checks. Fix what the report names, and make it again."
    if book.edition_id != edition.pk:
        return "There is a later edition of this book. Submit that one."
    if state_of(edition) == State.WAITING:
        return "This edition is already waiting for review."
    if edition.is_approved:
        return "This edition is approved already."
    if book.is_working:
        return "A new edition is being made. Submit that one when it is ready."
    return ""


@transaction.atomic
def withdraw(edition: Edition, user: User) -> Review:
    edition = lock(edition)
    require(user, edition.book.workspace, Permission.PUBLISH)
    review = _in_state(edition, State.WAITING)
    review.state = State.WITHDRAWN
    review.save()
    record(user, Action.WITHDREW, edition)
    return review


@transaction.atomic
def approve(edition: Edition, user: User, checksum: str, note: str = "") -> Review:
    """Releases the files that `checksum` stands for: those that the reviewer was shown."""
    edition = lock(edition)
    require(user, edition.book.workspace, Permission.REVIEW)
    note = clean_text(note, "note")
    review = _in_state(edition, State.WAITING)
    if checksum != edition.checksum:
        raise Refusal(
            "These are not the files that you looked at. Look at this edition again.", "checksum"
        )
    if marked := [str(mark.puzzle) for mark in edition.marks.all()]:
        raise Refusal(
            f"Puzzles are still marked for replacement ({', '.join(marked[:10])}). "
            "Ask for changes, or take the marks back."
        )
    Edition.objects.filter(pk=edition.pk).update(approved_checksum=checksum)
    return _decide(review, user, State.APPROVED, Action.APPROVED, note)


@transaction.atomic
def request_changes(edition: Edition, user: User, note: str = "") -> Review:
    """Also takes back an approval, after which the edition is a proof again."""
    edition = lock(edition)
    require(user, edition.book.workspace, Permission.REVIEW)
    note = clean_text(note, "note")
    review = _in_state(edition, State.WAITING, State.APPROVED)
    if not (note or edition.marks.exists() or edition.comments.filter(author=user).exists()):
        raise Refusal("Say what should change: write a note, comment, or mark a puzzle.", "note")
    Edition.objects.filter(pk=edition.pk).update(approved_checksum="")
    return _decide(review, user, State.CHANGES_REQUESTED, Action.REQUESTED_CHANGES, note)


def _join_queue(edition: Edition, user: User, note: str) -> Review:
    record(user, Action.SUBMITTED, edition, note)
    fields = {
        "state": State.WAITING,
        "submitted_by": user,
        "submitted_at": timezone.now(),
        "submitter_note": note,
        "decided_by": None,
        "decided_at": None,
        "reviewer_note": "",
    }
    return Review.objects.update_or_create(edition=edition, defaults=fields)[0]


def _reviewers(workspace: Workspace) -> QuerySet[User]:
    roles = roles_with(Permission.REVIEW)
    return User.objects.filter(memberships__workspace=workspace, memberships__role__in=roles)


def _in_state(edition: Edition, *states: State) -> Review:
    review = review_of(edition)
    if review is None:
        raise Refusal("This edition has not been submitted. A publisher must submit it first.")
    if review.state not in states:
        raise Refusal(
            f"This edition is no longer waiting for review: its state is "
            f"“{review.get_state_display()}”. See its history for who changed that."
        )
    return review


def _decide(review: Review, user: User, state: State, action: Action, note: str) -> Review:
    review.state, review.reviewer_note = state, note
    review.decided_by, review.decided_at = user, timezone.now()
    review.save()
    edition = review.edition
    record(user, action, edition, note)
    # Someone who has left the workspace should hear no more of its books.
    members = User.objects.filter(memberships__workspace=edition.book.workspace)
    makers = {review.submitted_by_id, edition.created_by_id, edition.book.created_by_id} - {None}
    _tell(members.filter(pk__in=makers), user, action, edition, note)
    return review


def _tell(people: Iterable[User], actor: User, action: Action, edition: Edition, note: str) -> None:
    news = f"{actor} {action.label} “{edition.book}”, edition {edition.number}.\n{note}"
    if action == Action.APPROVED:
        url = reverse("shelf:book", args=[edition.book_id])
    else:
        url = reverse("review:edition", args=[edition.pk])
    for person in people:
        if person != actor:
            notify(person, news.strip(), url)
