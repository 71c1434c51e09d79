"""Deleting a workspace's pictures, unless a book's settings still name them."""

from collections.abc import Callable, Mapping
from typing import Any

from apps.accounts.access import Permission, require
from apps.accounts.models import User
from apps.books.models import Book
from apps.projects.models import CoverPicture, FacePack
from apps.projects.packs import cover_reference, pack_references
from apps.refusal import Refusal


def delete_pack(pack: FacePack, user: User) -> None:
    require(user, pack.workspace, Permission.PUBLISH)
    _delete(pack, pack_references, "other faces")


def delete_cover_picture(picture: CoverPicture, user: User) -> None:
    require(user, picture.workspace, Permission.PUBLISH)
    _delete(picture, lambda settings: [cover_reference(settings)], "another cover")


def _delete(
    row: FacePack | CoverPicture, named_by: Callable[[Mapping[str, Any]], list[str]], instead: str
) -> None:
    books = Book.objects.filter(workspace=row.workspace_id).only("title", "volume", "settings")
    for book in books.iterator():
        if str(row.pk) in named_by(book.settings):
            raise Refusal(
                f"The book “{book}” uses this {row._meta.verbose_name}. "
                f"Give that book {instead}, or delete it, first."
            )
    row.delete()
