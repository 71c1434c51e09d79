"""Finding books. By id, as one user sees them: another workspace's object is a 404."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from apps.accounts.access import visible_workspaces
from apps.accounts.models import User, Workspace
from apps.books.models import HALTED, WORKING, Batch, Book, Edition, Export, State

_ON_SHELF = Q(archived_at=None, project__archived_at=None)
FILTERS = {
    "": ("All states", _ON_SHELF),
    "draft": ("Drafts", _ON_SHELF & Q(state=State.DRAFT)),
    "working": ("Being made", _ON_SHELF & Q(state__in=WORKING)),
    "ready": ("Ready", _ON_SHELF & Q(state=State.READY)),
    "published": ("Published", _ON_SHELF & ~Q(published_at=None)),
    "halted": ("Failed or canceled", _ON_SHELF & Q(state__in=HALTED)),
    "archived": ("Archived", ~_ON_SHELF),
}


def find_books(workspace: Workspace, words: str, project_id: int, show: str) -> QuerySet[Book]:
    """Those with every word in their title, subtitle or author. `show` is one of the `FILTERS`."""
    books = workspace.books.filter(FILTERS.get(show, FILTERS[""])[1]).defer("settings")
    for word in words.split():
        books = books.filter(search_text__contains=word.casefold())
    return books.filter(project=project_id) if project_id else books


def get_book(user: User, book_id: int) -> Book:
    books = Book.objects.select_related("workspace", "project", "edition")
    return get_object_or_404(books, pk=book_id, workspace__in=visible_workspaces(user))


def get_batch(user: User, batch_id: int) -> Batch:
    batches = Batch.objects.select_related("workspace")
    return get_object_or_404(batches, pk=batch_id, workspace__in=visible_workspaces(user))


def get_edition(user: User, edition_id: int) -> Edition:
    editions = Edition.objects.select_related("book__workspace")
    return get_object_or_404(editions, pk=edition_id, book__workspace__in=visible_workspaces(user))


def get_export(user: User, export_id: int) -> Export:
    exports = Export.objects.select_related("edition__book__workspace")
    visible = visible_workspaces(user)
    return get_object_or_404(exports, pk=export_id, edition__book__workspace__in=visible)
