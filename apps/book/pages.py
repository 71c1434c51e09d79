"""Settings for a page that the publisher adds to the book, anywhere in it."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import HttpUrl, ValidationError, field_validator, model_validator

from apps import limits
from apps.book.base import MarkdownText, PlainText, PrintedLine, Settings, setting
from apps.digits import typed_number

PageKindName = Literal[
    "text", "file", "belongs-to", "review", "progress", "certificate", "series", "notes"
]
PlaceName = Literal["front", "before-answers", "back"]
PLACES: Mapping[str, str] = {
    "front": "At the front",
    "before-answers": "Before the answers",
    "back": "At the back",
}
# What each kind reads, beside `kind`, `title` and `at`. A form shows only these.
KEYS_OF_KIND: Mapping[str, tuple[str, ...]] = {
    "text": ("text", "qr"),
    "file": ("file", "fit"),
    "belongs-to": (),
    "review": ("qr", "text"),
    "progress": (),
    "certificate": (),
    "series": ("qr", "text", "covers"),
    "notes": ("count",),
}


def keys_of(kind: str) -> tuple[str, ...]:
    return ("kind", "title", *KEYS_OF_KIND.get(kind, ()), "at")


def kind_of_page(page: Mapping[str, Any]) -> str:
    """For a page that is not checked yet. One that names a file and no kind prints that file."""
    kind = page.get("kind") or ("file" if page.get("file") else "text")
    return str(kind).strip().lower().replace("_", "-").replace(" ", "-")


class PageSettings(Settings):
    kind: PageKindName = setting(
        "text",
        "Kind of page",
        "What the page holds.",
        labels={
            "text": "Your own text",
            "file": "A PDF or a picture",
            "belongs-to": "This book belongs to",
            "review": "A request for a review",
            "progress": "A progress tracker",
            "certificate": "A certificate",
            "series": "More in this series",
            "notes": "Lined pages for notes",
        },
    )
    title: PrintedLine = setting(
        "",
        "Page title",
        "Puts the page in the contents, and replaces a ready-made page's heading.",
        most_characters=limits.NAME_LENGTH,
    )
    at: PlaceName | int = setting(
        "back",
        "Place",
        "Where it goes. A section's number puts it after that section.",
        labels=dict(PLACES),
    )
    file: PlainText = setting(
        "",
        "File",
        f"A PDF of up to {limits.OWN_FILE_PAGES:,} pages, or a picture, of up to "
        f"{limits.OWN_FILE_BYTES // limits.MB} MB. It is fitted to the page and to the book's ink.",
        widget="own-file",
        max_length=500,
    )
    fit: Literal["page", "margins"] = setting(
        "page",
        "Size on the page",
        "A file with no margins of its own can be scaled to lie inside the book's.",
        labels={"page": "The whole page", "margins": "Inside the margins"},
    )
    text: MarkdownText = setting(
        "",
        "Text",
        "Typed, pasted or in Markdown, with pictures and tables. On a ready-made page, it replaces "
        "the usual words.",
        widget="markdown",
        most_characters=limits.PAGE_TEXT_LENGTH,
    )
    qr: PlainText = setting(
        "",
        "QR code",
        "A web address, printed as a QR code with the address under it.",
        max_length=500,
    )
    covers: tuple[PlainText, ...] = setting(
        (),
        "Cover pictures",
        "The names of your own pictures of the other volumes. With none, the studio shows the "
        "series' finished volumes.",
        rare=True,
        most_entries=limits.COVERS_PER_PAGE,
    )
    count: int = setting(1, "Number of pages", "How many lined pages there are.", ge=1, le=20)

    @field_validator("qr")
    @classmethod
    def _is_a_web_address(cls, typed: str) -> str:
        if not typed:
            return typed
        address = typed if "://" in typed else f"https://{typed}"
        try:
            url = HttpUrl(address)
        except ValidationError:
            url = None
        if url is None or url.username or "." not in str(url.host) or len(typed.split()) > 1:
            raise ValueError(
                f"“{typed[:40]}” is not a web address. Copy one from your browser, such as "
                "https://example.com/books."
            )
        return address

    @model_validator(mode="before")
    @classmethod
    def _with_its_kind(cls, page: Any) -> Any:
        return {"kind": kind_of_page(page)} | page if isinstance(page, dict) else page

    @field_validator("at", mode="before")
    @classmethod
    def _is_a_place(cls, at: Any) -> Any:
        typed = str(at).strip().lower().replace("_", "-").replace(" ", "-")
        if typed in PLACES:
            return typed
        if number := typed_number(typed, 4):
            return number
        raise ValueError(
            f"{repr(at)[:40]} is not a place. Choose {', '.join(PLACES)}, or the number of the "
            "section that the page follows."
        )
