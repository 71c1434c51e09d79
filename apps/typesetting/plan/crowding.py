"""Finds words that run out of the margins or into other words, before any page is rendered."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from apps.figures.model import IDENTITY, Group, Item, Text, Use
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.marks import Drawing, Mark, PuzzleDrawing, Reference, Words
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Line, Run, TypeStyle
from apps.typesetting.plan.model import Plan

_SLACK_PT = 1
_REPEATED = (PageKind.PUZZLES, PageKind.HINTS, PageKind.ANSWERS)
# Shorter text in a figure is a domino's face or a cell's mark.
_SHORTEST_LABEL = 3


class _Outgrown(Exception):
    """A figure's words have made it higher than its place."""


def crowded_page(plan: Plan) -> int | None:
    room = plan.design.live.inset(-_SLACK_PT, -_SLACK_PT)
    for number in _pages_to_try(plan):
        try:
            lines = [box for mark in plan.marks(number) for box in _lines_of(mark, plan)]
        except _Outgrown:
            return number
        if any(box.left_pt < room.left_pt or box.right_pt > room.right_pt for box in lines):
            return number
        if any(box.bottom_pt > room.bottom_pt for box in lines):
            return number
        if any(_overlap(one, other) for one, other in combinations(lines, 2)):
            return number
    return None


def _pages_to_try(plan: Plan) -> list[int]:
    """Of pages that are laid out alike only the last, whose numbers are the widest."""
    last: dict[object, int] = {}
    for number, page in enumerate(plan.pages, 1):
        if page.added is None or plan.spec.pages[page.added].kind not in ("file", "text"):
            last[(page.kind, page.section) if page.kind in _REPEATED else number] = number
    return sorted(last.values())


def _lines_of(mark: Mark, plan: Plan) -> Iterator[Box]:
    match mark:
        case Words():
            yield from _set_lines(mark.lines, mark.style, mark.box)
        case Reference():
            yield from _set_lines([(Run(mark.text),)], mark.style, mark.box)
        case Drawing() | PuzzleDrawing():
            if isinstance(mark, Drawing):
                figure = mark.draw()
            else:
                figure = mark.draw(plan.sample(mark.number))
            place = mark.box.holding(figure.width_pt, figure.height_pt)
            if place.height_pt > mark.box.height_pt + _SLACK_PT:
                raise _Outgrown
            left_pt, top_pt = figure.corner
            yield from _labels(figure.items, place.left_pt - left_pt, place.top_pt - top_pt)


def _set_lines(lines: Iterable[Line], style: TypeStyle, box: Box) -> Iterator[Box]:
    """Each box is as high as the line's capitals."""
    height_pt = style.font.cap_height * style.size_pt
    for index, line in enumerate(lines):
        width_pt = style.width_pt(line)
        baseline_pt = box.top_pt + index * style.line_pt + style.baseline_pt
        left_pt = box.left_pt + style.align * (box.width_pt - width_pt)
        yield Box(left_pt, baseline_pt - height_pt, width_pt, height_pt)


def _labels(items: Iterable[Item], x: float, y: float) -> Iterator[Box]:
    """What is turned or scaled is an ornament, and is passed over."""
    for item in items:
        if isinstance(item, Text) and len(item.text) >= _SHORTEST_LABEL:
            width_pt = item.font.width(item.text, item.size_pt)
            height_pt = item.font.cap_height * item.size_pt
            left_pt = x + item.x - item.anchor * width_pt
            yield Box(left_pt, y + item.y - height_pt, width_pt, height_pt)
        elif isinstance(item, Use):
            yield from _labels(item.figure.items, x + item.x, y + item.y)
        elif isinstance(item, Group) and item.matrix[:4] == IDENTITY[:4]:
            yield from _labels(item.items, x + item.matrix[4], y + item.matrix[5])


def _overlap(one: Box, other: Box) -> bool:
    across_pt = min(one.right_pt, other.right_pt) - max(one.left_pt, other.left_pt)
    down_pt = min(one.bottom_pt, other.bottom_pt) - max(one.top_pt, other.top_pt)
    return min(across_pt, down_pt) > _SLACK_PT
