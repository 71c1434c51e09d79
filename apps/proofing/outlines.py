"""Finds tiles among a page's marks: closed outlines, two cells long and one wide."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from apps.pdfread.geometry import Box, Point, around
from apps.pdfread.marks import Mark, Part, Path, Text
from apps.proofing.legend import Legend

# An outline is set in from its cells by the same amount all round, which makes it more slender.
_SLENDERNESS = (1.95, 2.5)
_LEAST_FILL = 0.9


class Outline(NamedTuple):
    mark: Mark

    @property
    def box(self) -> Box:
        return self.mark.box

    @property
    def is_upright(self) -> bool:
        return self.box.height > self.box.width

    @property
    def cell_pt(self) -> float:
        return abs(self.box.width - self.box.height)

    @property
    def halves(self) -> tuple[Point, Point]:
        """The middle of each cell, the left or upper one first."""
        (x, y), half = self.box.middle, self.cell_pt / 2
        return ((x, y - half), (x, y + half)) if self.is_upright else ((x - half, y), (x + half, y))


class Domino(NamedTuple):
    """A loose tile. `first` is its left or upper face; a face that cannot be read is None."""

    first: int | None
    second: int | None
    outline: Outline


def outlines_in(marks: Iterable[Mark]) -> list[Outline]:
    """A picture of a fish may be such an outline too, but only inside a larger one."""
    verdicts: dict[object, bool] = {}
    found = []
    for mark in marks:
        if isinstance(mark, Text) or not _is_slender(mark.box):
            continue
        key = mark.drawing if isinstance(mark, Part) else id(mark)
        if key not in verdicts:
            verdicts[key] = _is_tile(mark)
        if verdicts[key]:
            found.append(Outline(mark))
    largest_pt = max((outline.cell_pt for outline in found), default=0)
    large = [outline for outline in found if outline.cell_pt > 0.6 * largest_pt]
    return [
        outline
        for outline in found
        if outline.cell_pt > 0.6 * largest_pt or not any(o.box.holds(outline.box) for o in large)
    ]


def dominoes_in(marks: Sequence[Mark], legend: Legend) -> list[Domino]:
    """Every loose tile with its faces, in the order they are painted."""
    outlines = outlines_in(marks)
    taken = {id(outline.mark) for outline in outlines}
    first = next((at for at, mark in enumerate(marks) if id(mark) in taken), 0)
    others = [(middle_of(mark), mark) for mark in marks[first:] if id(mark) not in taken]

    def face(middle: Point, cell_pt: float) -> int | None:
        cell = Box(*middle, *middle).grown(cell_pt / 2)
        return legend.face([mark for at, mark in others if cell.holds_point(at)], middle, cell_pt)

    return [
        Domino(face(each.halves[0], each.cell_pt), face(each.halves[1], each.cell_pt), each)
        for each in outlines
    ]


def middle_of(mark: Mark) -> Point:
    box = mark.box
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _is_slender(box: Box) -> bool:
    short, long = sorted((box.width, box.height))
    return _SLENDERNESS[0] * short <= long <= _SLENDERNESS[1] * short


def _is_tile(mark: Mark) -> bool:
    """One black loop around nearly all of its box, and at most a line between its halves."""
    loop, *rest = mark.drawing.marks if isinstance(mark, Part) else (mark,)
    if not (isinstance(loop, Path) and loop.stroke and loop.stroke.is_black):
        return False
    points, *more = loop.subpaths
    box = around(points)
    return (
        not more
        and points[0] == points[-1]
        and abs(sum(_wedges(points))) >= _LEAST_FILL * box.width * box.height
        and all(isinstance(line, Path) and len(line.subpaths[0]) == 2 for line in rest)
        and len(rest) <= 1
    )


def _wedges(points: Sequence[Point]) -> Iterator[float]:
    return ((x * next_y - next_x * y) / 2 for (x, y), (next_x, next_y) in pairwise(points))
