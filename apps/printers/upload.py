"""The sheet that tells a publisher what to choose on a printer's form."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BookFacts:
    """What a form may ask about a book, besides its format."""

    title: str
    subtitle: str
    author: str
    volume: int | None
    language: str
    isbn: str
    description: str
    keywords: tuple[str, ...]
    large_print: bool
    pages: int
    why_spine_is_blank: str
    """Empty if the spine has text."""


@dataclass(frozen=True)
class Choice:
    """One field of the form."""

    field: str
    answer: str
    note: str = ""


@dataclass(frozen=True)
class UploadSheet:
    """`steps` holds the form's pages under their headings. The prices come after them."""

    steps: dict[str, list[Choice]]
    prices_heading: str
