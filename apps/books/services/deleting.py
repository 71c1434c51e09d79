"""Deleting books, projects and workspaces. Each call checks the user's role."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from apps.accounts.access import Permission, require
from apps.accounts.models import User, Workspace
from apps.accounts.notifications import notify
from apps.books import catalog
from apps.books.models import Batch, Book, State
from apps.jobs import ledger
from apps.jobs.models import JobGroup
from apps.press import names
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
    if books and (late := project.books.first()):
        raise Refusal(f"“{late}” has just come into this project. Look at it again first.")
    if project.books.exists():
        raise Refusal("This project still has books. Delete them first, or archive the project.")
    Project.objects.filter(pk=project.pk).delete()


@transaction.atomic
def delete_workspace(workspace: Workspace, user: User, books: Collection[int] = ()) -> None:
    """With all that is in it. `books` are the ids that its owner agreed to lose."""
    require(user, workspace, Permission.MANAGE)
    agreed = {*workspace.books.values_list("pk", flat=True)} & {*books}
    _delete_books(workspace.pk, list(agreed), ())
    if late := workspace.books.first():
        raise Refusal(f"“{late}” has just been made in this workspace. Look at it again first.")
    for member in User.objects.filter(memberships__workspace=workspace).exclude(pk=user.pk):
        notify(member, f"{user} deleted the workspace “{workspace}”, with all its books.")
    Workspace.objects.filter(pk=workspace.pk).delete()


def _delete_books(workspace_id: int, ids: list[int], published: Collection[int]) -> None:
    # Every group before the workspace, or a worker on a later book would deadlock with this.
    theirs = Q(run__book__in=ids) | Q(export__edition__book__in=ids)
    groups = list(JobGroup.objects.filter(theirs).order_by("pk"))
    for group in groups:
        ledger.cancel(group)
    catalog.lock(workspace_id)
    _check_pictures_are_spare(ids)
    for book in Book.objects.filter(pk__in=ids):
        keeps_puzzles = book.published_at or (book.edition_id and book.pk in published)
        book.editions.all().delete()
        if not keeps_puzzles:
            catalog.release(book)
        book.delete()
    JobGroup.objects.filter(pk__in=[group.pk for group in groups]).delete()
    Batch.objects.filter(workspace=workspace_id, books=None).delete()


def _check_pictures_are_spare(ids: list[int]) -> None:
    """A reissue or a further volume takes its pictures from the original, until it is finished."""
    borrowers = Book.objects.filter(
        run__pictures_from__book__in=ids, run__pictures_from__files__name=names.PICTURES
    )
    if book := borrowers.exclude(state=State.READY).exclude(pk__in=ids).first():
        raise Refusal(
            f"“{book}” is not finished, and takes its pictures from a book that you are deleting. "
            "Finish it, or delete it, first."
        )
