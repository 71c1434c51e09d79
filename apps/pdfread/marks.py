"""The things painted on a page. They are named tuples because a book has a hundred thousand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from apps.pdfread.geometry import Box, Point

# Every game names these marks, and planning a book must not wait for pikepdf to load.
if TYPE_CHECKING:
    from pikepdf import Object

    from apps.pdfread.colors import Paint
    from apps.pdfread.fonts import PdfFont


class Text(NamedTuple):
    """One run of glyphs from (x, y) on the baseline. Its box is as high as the font can reach."""

    box: Box
    text: str
    x: float
    y: float
    size_pt: float
    paint: Paint
    font: PdfFont
    codes: bytes


class Path(NamedTuple):
    """`subpaths` hold a curve's control points too, and end where they began if closed."""

    box: Box
    subpaths: tuple[tuple[Point, ...], ...]
    fill: Paint | None
    stroke: Paint | None
    width_pt: float


class Picture(NamedTuple):
    """An image, or with no `image` a shading."""

    box: Box
    image: Object | None


class Part(NamedTuple):
    """A form, which is read once for each size it is printed at, moved by (x, y)."""

    box: Box
    drawing: Drawing
    x: float
    y: float


Mark = Text | Path | Picture | Part
Reading = TypeVar("Reading")


@dataclass
class Survey:
    """Everything of each kind that a drawing uses, its parts included."""

    fonts: set[PdfFont] = field(default_factory=set)
    type_sizes_pt: set[float] = field(default_factory=set)
    line_widths_pt: set[float] = field(default_factory=set)
    image_dpis: set[float] = field(default_factory=set)
    paints: set[Paint] = field(default_factory=set)
    text_paints: set[Paint] = field(default_factory=set)
    fill_paints: set[Paint] = field(default_factory=set)
    transparency: set[str] = field(default_factory=set)
    fonts_missing_glyphs: set[PdfFont] = field(default_factory=set)
    artifacts: set[str] = field(default_factory=set)

    def add(self, other: Survey) -> None:
        for name, found in vars(other).items():
            getattr(self, name).update(found)


@dataclass(frozen=True, eq=False)
class Drawing:
    """Marks in the order they are painted. `ink` bounds those that show on white paper.

    `weight` counts the marks with every part opened, which nested forms can make astronomical.
    """

    marks: tuple[Mark, ...]
    extent: Box | None
    ink: Box | None
    survey: Survey
    weight: int


def once_per_drawing(read: Callable[..., Reading]) -> Callable[..., Reading]:
    """Remembers what is read from a drawing, without keeping its file in a worker's memory."""
    known: WeakKeyDictionary[Drawing, Reading] = WeakKeyDictionary()

    def remembered(drawing: Drawing, *rest: object) -> Reading:
        if drawing not in known:
            known[drawing] = read(drawing, *rest)
        return known[drawing]

    return remembered


def ink_of(mark: Mark) -> Box | None:
    """White text counts, since it is only ever set on something dark; white shapes do not."""
    if isinstance(mark, Part):
        ink = mark.drawing.ink
        if ink is None or ink == mark.drawing.extent:
            return ink and mark.box
        return mark.box.overlap(ink.moved(mark.x, mark.y))
    if isinstance(mark, Path) and all(p is None or p.is_white for p in (mark.fill, mark.stroke)):
        return None
    return mark.box


def opened(part: Part) -> Iterator[Mark]:
    """The marks of a part, where they fall on the page that holds it."""
    dx, dy = part.x, part.y
    for mark in part.drawing.marks:
        box = part.box.overlap(mark.box.moved(dx, dy))
        if box is None:
            continue
        if isinstance(mark, Text | Part):
            yield mark._replace(box=box, x=mark.x + dx, y=mark.y + dy)
        elif isinstance(mark, Path):
            moved = tuple(tuple((x + dx, y + dy) for x, y in points) for points in mark.subpaths)
            yield mark._replace(box=box, subpaths=moved)
        else:
            yield mark._replace(box=box)


def flattened(marks: tuple[Mark, ...] | Iterator[Mark]) -> Iterator[Text | Path | Picture]:
    for mark in marks:
        if isinstance(mark, Part):
            yield from flattened(opened(mark))
        else:
            yield mark
