"""Who did what, and when."""

from django.db.models import QuerySet

from apps.accounts.models import User, Workspace
from apps.books.models import Book, Edition
from apps.review.models import Action, Event


def record(user: User | None, action: Action, edition: Edition, note: str = "") -> None:
    Event.objects.create(
        workspace=edition.book.workspace,
        book=edition.book,
        title=str(edition.book),
        edition_number=edition.number,
        checksum=edition.checksum,
        username=user.username if user else "a former member",
        action=action,
        note=note,
    )


def record_switch(workspace: Workspace, user: User, **_: object) -> None:
    """Switching review off releases every edition, so it belongs in the history too."""
    action = Action.SWITCHED_ON if workspace.review_required else Action.SWITCHED_OFF
    Event.objects.create(workspace=workspace, username=user.username, action=action)


def history_of(book: Book) -> QuerySet[Event]:
    return Event.objects.filter(book=book)
