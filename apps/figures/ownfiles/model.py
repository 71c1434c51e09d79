"""A publisher's own file, with all that a page plan needs to know of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from apps.figures.pictures.pack import Picture

# Left, top, right and bottom, in points from a page's top left corner.
Edges = tuple[float, float, float, float]


@dataclass(frozen=True)
class PageFacts:
    """One page of a PDF at its own size. A measure is None where the page has nothing of the kind.

    `unprintable` names what no printer takes, and `stays_colored` says that `gray.py` cannot make
    all of the page black and gray.
    """

    width_pt: float
    height_pt: float
    ink: Edges | None
    text: Edges | None
    least_type_pt: float | None
    thinnest_line_pt: float | None
    coarsest_dpi: float | None
    lightest_fill: float | None
    unprintable: tuple[str, ...]
    stays_colored: bool

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "PageFacts":
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in record.items()
        }
        return cls(**values)


@dataclass(frozen=True)
class OwnPdf:
    """`data` holds nothing but its pages' ink."""

    name: str
    data: bytes = field(repr=False)
    pages: tuple[PageFacts, ...]


OwnFile = OwnPdf | Picture
# By the name that a book's settings call each.
OwnFiles = Mapping[str, OwnFile]
NO_FILES: OwnFiles = MappingProxyType({})
# The covers that the studio supplies go under this. No uploaded file has a slash in its name.
_SERIES = "<series>/"


def series_cover_name(volume: int) -> str:
    return f"{_SERIES}volume-{volume}.jpg"


def series_covers(files: OwnFiles) -> dict[str, Picture]:
    """The covers of the series' other volumes, which no setting names."""
    return {
        name: file
        for name, file in files.items()
        if name.startswith(_SERIES) and isinstance(file, Picture)
    }


def facts_of(file: OwnFile) -> list[dict[str, Any]]:
    """What to keep beside a file's bytes, as JSON. A picture needs nothing."""
    return [vars(page) for page in file.pages] if isinstance(file, OwnPdf) else []


def stored_file(name: str, data: bytes, facts: list[dict[str, Any]]) -> OwnFile:
    if facts:
        return OwnPdf(name, data, tuple(map(PageFacts.from_record, facts)))
    return Picture.stored(name, data)
