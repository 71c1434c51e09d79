"""Deleting books, and the projects that hold them. Each call checks the user's role."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from apps.accounts.access import Permission, require
from apps.accounts.models import User
from apps.books import catalog
from apps.books.models import Batch, Book
from apps.jobs import ledger
from apps.jobs.models import JobGroup
from apps.projects.models import Project
from apps.refusal import Refusal


@transaction.atomic
def delete_book(book: Book, user: User, *, published: bool = False) -> None:
    """Its puzzles are freed, unless it is marked as published or the user says that it was."""
    require(user, book.workspace, Permission.PUBLISH)
    _delete_books(book.workspace_id, [book.pk], [book.pk] if published else [])


@transaction.atomic
def delete_project(
    project: Project, user: User, books: Collection[int] = (), published: Collection[int] = ()
) -> None:
    """`books` are the ids that the user agreed to lose. Any other book in it stops the deletion."""
    require(user, project.workspace, Permission.PUBLISH)
    agreed = project.books.filter(pk__in=books).values_list("pk", flat=True)
    _delete_books(project.workspace_id, list(agreed), published)
    # The workspace is locked by now, so no book can arrive between this look and the deletion.
    if project.books.exists():
        raise Refusal("This project still has books. Delete them first, or archive the project.")
    Project.objects.filter(pk=project.pk).delete()


def _delete_books(workspace_id: int, ids: list[int], published: Collection[int]) -> None:
    # Every group before the workspace, or a worker on a later book would deadlock with this.
    theirs = Q(run__book__in=ids) | Q(export__edition__book__in=ids)
    groups = list(JobGroup.objects.filter(theirs).order_by("pk"))
    for group in groups:
        ledger.cancel(group)
    catalog.lock(workspace_id)
    for book in Book.objects.filter(pk__in=ids):
        keeps_puzzles = book.published_at or (book.edition_id and book.pk in published)
        book.editions.all().delete()
        if not keeps_puzzles:
            catalog.release(book)
        book.delete()
    JobGroup.objects.filter(pk__in=[group.pk for group in groups]).delete()
    Batch.objects.filter(workspace=workspace_id, books=None).delete()
