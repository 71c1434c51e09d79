"""Making, saving, filing and deleting books."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from apps import limits
from apps.accounts.models import User
from apps.book.parsing import with_changes
from apps.books import catalog
from apps.books.models import Batch, Book, State
from apps.digits import typed_number
from apps.jobs import ledger
from apps.jobs.models import JobGroup
from apps.projects.models import Project
from apps.projects.services import check_room
from apps.refusal import Refusal


class StaleDraft(Refusal):
    """The draft was saved from somewhere else since it was read."""


def create_book(project: Project, settings: Mapping[str, Any], user: User | None) -> Book:
    drafts = Book.objects.filter(workspace=project.workspace_id, state=State.DRAFT)
    check_room(drafts, limits.DRAFTS_PER_WORKSPACE, "drafts")
    return Book.objects.create(
        workspace_id=project.workspace_id,
        project=project,
        settings=dict(settings),
        created_by=user,
        **_shelf_label(settings),
    )


def save_draft(book: Book, settings: Mapping[str, Any], revision: int) -> int:
    """Save over `revision` and return the next one."""
    if revision == book.revision and dict(settings) == book.settings:
        return revision
    saved = Book.objects.filter(pk=book.pk, revision=revision).update(
        settings=dict(settings),
        revision=F("revision") + 1,
        updated_at=timezone.now(),
        **_shelf_label(settings),
    )
    if not saved:
        raise StaleDraft(
            "This book was changed in another tab or by someone else. "
            "Load those changes, or keep yours in their place."
        )
    book.refresh_from_db()
    return revision + 1


def copy_book(book: Book, user: User | None) -> Book:
    """A new draft with the same settings, which will get puzzles of its own."""
    settings = with_changes(book.settings, {"seed": None, "isbn": None})
    return create_book(book.project, settings, user)


def move_book(book: Book, project: Project) -> None:
    if project.workspace_id != book.workspace_id:
        raise Refusal("A book stays in its workspace. Choose one of that workspace's projects.")
    _set(book, project=project)


def archive_book(book: Book) -> None:
    _set(book, archived_at=timezone.now())


def restore_book(book: Book) -> None:
    _set(book, archived_at=None)


def mark_published(book: Book, published: bool) -> None:
    if published and book.edition is None:
        raise Refusal("This book has no finished edition yet. Make it first.")
    _set(book, published_at=timezone.now() if published else None)


@transaction.atomic
def delete_book(book: Book) -> None:
    """A published book's puzzles stay in the catalog; any other's are freed."""
    halted = _halt([book])
    catalog.lock(book.workspace_id)
    book.editions.all().delete()
    if book.published_at is None:
        catalog.release(book)
    batch_id = book.batch_id
    book.delete()
    JobGroup.objects.filter(pk__in=[group.pk for group in halted]).delete()
    Batch.objects.filter(pk=batch_id or 0, books=None).delete()


@transaction.atomic
def delete_project(project: Project) -> None:
    books = list(project.books.all())
    # Every group before the workspace, or a worker on a later book would deadlock with this.
    _halt(books)
    for book in books:
        delete_book(book)
    project.delete()


def _halt(books: list[Book]) -> list[JobGroup]:
    """Cancel the books' runs and exports, and hold their groups' locks."""
    theirs = Q(run__book__in=books) | Q(export__edition__book__in=books)
    groups = list(JobGroup.objects.filter(theirs).order_by("pk"))
    for group in groups:
        ledger.cancel(group)
    return groups


def _set(book: Book, **values: object) -> None:
    """Writes only these columns: a worker may be writing the others."""
    for name, value in values.items():
        setattr(book, name, value)
    book.save(update_fields=[*values, "updated_at"])


def _shelf_label(settings: Mapping[str, Any]) -> dict[str, Any]:
    def line(key: str) -> str:
        words = " ".join(str(settings.get(key) or "").split())
        return "".join(filter(str.isprintable, words))[: limits.TITLE_LENGTH]

    return {
        "title": line("title"),
        "search_text": " ".join(map(line, ["title", "subtitle", "author"])).casefold(),
        "volume": typed_number(str(settings.get("volume")), 3),
    }
