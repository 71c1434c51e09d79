"""Everything that can be put on a page, each in a box measured from the margins' top left.

WeasyPrint sets `Words` and `Panel`. The rest differ from one page to the next, and are stamped.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from apps.figures.model import Figure, Group
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import Line, Run, TypeStyle, balance, plain


@dataclass(frozen=True)
class Words:
    box: Box
    style: TypeStyle
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Panel:
    """A rule, frame or tint, drawn as the theme's stylesheet draws `role`."""

    box: Box
    role: str


@dataclass(frozen=True)
class Reference:
    """One line that holds a running number. A digital book links it to `page`."""

    box: Box
    style: TypeStyle
    text: str
    page: int | None = None


@dataclass(frozen=True)
class Drawing:
    """A figure that is drawn only if its page is rendered."""

    box: Box
    draw: Callable[[], Figure]


@dataclass(frozen=True)
class PuzzleDrawing:
    """A figure of the puzzle with this `number`, centered in the box."""

    box: Box
    number: int
    draw: Callable[[Any], Figure]


@dataclass(frozen=True)
class Deferred:
    """Marks about these puzzles, measured from the box's top, that are made only when needed."""

    box: Box
    numbers: Sequence[int]
    marks: Callable[[], Iterable["Mark"]]


Mark = Words | Panel | Reference | Drawing | PuzzleDrawing | Deferred


def moved(marks: Iterable[Mark], across_pt: float, down_pt: float) -> list[Mark]:
    return [replace(mark, box=mark.box.moved(across_pt, down_pt)) for mark in marks]


def centered(box: Box, figure: Figure) -> Group:
    inside = box.holding(figure.width_pt, figure.height_pt)
    return figure.at(inside.left_pt, inside.top_pt)


def headline(text: str | tuple[Run, ...], style: TypeStyle, room: Box) -> Words:
    """Text in even lines from the top of `room`, as high as it needs to be."""
    style = style.opened_for(text if isinstance(text, str) else plain(text))
    lines = balance(text, style, room.width_pt)
    return Words(room.band(room.top_pt, len(lines) * style.line_pt), style, lines)


def tight_box(text: str, style: TypeStyle, room: Box) -> Box:
    """The box of one line, aligned across `room` and halfway down it."""
    return room.holding(style.width_pt(text), style.line_pt, style.align)


def caption(text: str, style: TypeStyle, room: Box) -> Words:
    return Words(tight_box(text, style, room), style, ((Run(text),),))


def reference(text: str, style: TypeStyle, room: Box, page: int | None = None) -> Reference:
    return Reference(tight_box(text, style, room), style, text, page)
