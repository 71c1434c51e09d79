"""More books from one: further volumes, and reissues."""

from typing import Any

from ninja import Field, Router, Schema

from apps import limits
from apps.api.auth import Call
from apps.api.books import BookRecord
from apps.api.schemas import Input
from apps.book.parsing import TABLES
from apps.books.models import Book
from apps.books.services import lookups, reissuing, series
from apps.press.bookfile import read_book_data
from apps.refusal import Refusal

router = Router(tags=["Books"])

PARTIAL_BOOK_FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {
                "schema": {"type": "object"},
                "example": {"print": {"large_print": True}, "sections": [{"per_page": 1}]},
            }
        },
    }
}


class NewSeries(Input):
    volumes: int = Field(ge=2, le=limits.BOOKS_PER_BATCH, description="This book included.")
    vary_colors: bool = Field(False, description="Gives each cover the next palette.")
    renew_published: bool = Field(
        False, description="Lets a published book get a new edition that prints its number."
    )


class Volumes(Schema):
    items: list[BookRecord]


@router.post("books/{int:book_id}/series", response={201: Volumes}, summary="Make a series")
def create_series(request: Call, book_id: int, body: NewSeries) -> dict[str, list[Book]]:
    """Each volume gets this book's settings and new puzzles. Lists the whole series, in order."""
    book = lookups.get_book(request.auth, book_id)
    batch = series.start_batch(
        book,
        body.volumes,
        request.auth.user,
        vary_colors=body.vary_colors,
        renew_published=body.renew_published,
    )
    return {"items": list(batch.volumes.select_related("edition", "run"))}


@router.post(
    "books/{int:book_id}/reissue",
    response={201: BookRecord},
    summary="Reissue it in another format or language",
    openapi_extra=PARTIAL_BOOK_FILE_BODY,
)
def reissue_book(request: Call, book_id: int) -> Book:
    """The body holds the keys that differ from the latest edition; `sections` go by position.

    The reissue has no ISBN, and no price that would lose money, unless the body gives them.
    In another `language` it has only the `wording` that the body gives.
    """
    book = lookups.get_book(request.auth, book_id)
    changes = _by_path(read_book_data(request.body), book)
    return reissuing.reissue_book(book, changes, request.auth.user)


def _by_path(partial: dict[str, Any], book: Book) -> dict[str, object]:
    """A value of the wrong shape is passed on whole, for the book file's rules to refuse."""
    changes: dict[str, object] = {}
    for key, value in partial.items():
        tables: dict[str, Any] = {}
        if key in (*TABLES, "wording"):
            tables = {key: value}
        elif key == "sections" and isinstance(value, list):
            if book.edition and len(value) > len(book.edition.spec["sections"]):
                raise Refusal("A reissue cannot add a section. Make a new book.", "sections")
            tables = {f"sections.{index}": section for index, section in enumerate(value)}
        if tables and all(isinstance(table, dict) for table in tables.values()):
            for path, table in tables.items():
                changes |= {f"{path}.{_plain(name)}": each for name, each in table.items()}
        else:
            changes[_plain(key)] = value
    return changes


def _plain(key: str) -> str:
    if "." in key:
        raise Refusal("Put a table's keys inside it, as in a book file.", key[:80])
    return key
