"""Settings for a page that the publisher adds to the book, anywhere in it."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import field_validator

from apps import limits
from apps.book.base import MarkdownText, PlainText, PrintedLine, Settings, setting
from apps.digits import typed_number

PageKindName = Literal["text"]
PlaceName = Literal["front", "before-answers", "back"]
PLACES: Mapping[str, str] = {
    "front": "At the front",
    "before-answers": "Before the answers",
    "back": "At the back",
}
# What each kind reads, beside `kind`, `title` and `at`. A form shows only these.
KEYS_OF_KIND: Mapping[str, tuple[str, ...]] = {
    "text": ("text", "qr"),
}


class PageSettings(Settings):
    kind: PageKindName = setting(
        "text",
        "Kind of page",
        "What the page holds.",
        labels={
            "text": "Your own text",
        },
    )
    title: PrintedLine = setting(
        "", "Page title", "Puts the page in the contents.", most_characters=limits.NAME_LENGTH
    )
    at: PlaceName | int = setting(
        "back",
        "Place",
        "Where it goes. A section's number puts it after that section.",
        labels=dict(PLACES),
    )
    text: MarkdownText = setting(
        "",
        "Text",
        "Typed, pasted or in Markdown, with pictures and tables.",
        widget="markdown",
        most_characters=limits.PAGE_TEXT_LENGTH,
    )
    qr: PlainText = setting(
        "",
        "QR code",
        "A web address, printed as a QR code with the address under it.",
        max_length=500,
    )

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
