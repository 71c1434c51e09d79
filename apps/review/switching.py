"""Switching review off, which releases every edition that it holds back."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import F, QuerySet

from apps.accounts import members
from apps.accounts.models import User, Workspace
from apps.books.models import Book
from apps.refusal import Refusal


def held_books(workspace: Workspace) -> QuerySet[Book]:
    """Those whose latest edition can be had only as a proof."""
    finished = Book.objects.filter(
        workspace=workspace, workspace__review_required=True, edition__isnull=False
    )
    held = finished.exclude(edition__approved_checksum=F("edition__checksum"))
    return held.select_related("edition__review").defer("settings")


@transaction.atomic
def switch_off(workspace: Workspace, user: User, editions_shown: Collection[int]) -> int:
    """Says how many books it released. It releases none that the user was not shown."""
    held = set(held_books(workspace).values_list("edition", flat=True))
    members.switch_review(user, workspace, on=False)
    if not held.issubset(editions_shown):
        raise Refusal("More is held back now than that page listed. Look at the list again.")
    return len(held)
