"""The border of a children's book: a train of little dominoes, just inside the margins."""

from collections.abc import Iterator
from functools import lru_cache

from apps.figures.model import Color, Figure, Path, Use
from apps.figures.outlines import Segments, circle, rectangle
from apps.typesetting.layout.design import BORDER_PT, OVERHANG_PT
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.plan.model import Plan

# The publisher's own pages are printed as they were given.
_PLAIN = (PageKind.BLANK, PageKind.COPYRIGHT, PageKind.ADDED)
_DEPTH_PT = 11
_GAP_PT = 2.5
# The halves of the train in order, each as its pips' places in steps from its middle.
_HALVES = (
    ((0, 0),),
    ((-1, -1), (1, 1)),
    ((-1, -1), (1, 1)),
    ((-1, -1), (0, 0), (1, 1)),
    ((-1, -1), (0, 0), (1, 1)),
    ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    ((0, 0),),
)


def border_figures(plan: Plan, number: int) -> Iterator[tuple[Figure, float, float]]:
    """Each side with its top left corner on the PDF's page.

    The sides are apart, since read-back takes whatever spans a puzzle's slot for part of it.
    """
    design, page = plan.design, plan.pages[number - 1]
    if not design.for_children or page.kind in _PLAIN:
        return
    reach_pt = BORDER_PT + OVERHANG_PT / 2
    outer = design.live.moved(*design.origin_pt(number)).inset(-reach_pt, -reach_pt)
    color = design.palette(page.section).soft
    corner_pt = _DEPTH_PT + _GAP_PT
    across = _side(outer.width_pt, False, color)
    down = _side(outer.height_pt - 2 * corner_pt, True, color)
    yield across, outer.left_pt, outer.top_pt
    yield across, outer.left_pt, outer.bottom_pt - _DEPTH_PT
    yield down, outer.left_pt, outer.top_pt + corner_pt
    yield down, outer.right_pt - _DEPTH_PT, outer.top_pt + corner_pt


@lru_cache(maxsize=64)
def _side(length_pt: float, upright: bool, color: Color) -> Figure:
    """One figure within another, so that a file holds it once for all its pages."""
    count = round((length_pt + _GAP_PT) / (2 * _DEPTH_PT + _GAP_PT))
    pitch_pt = (length_pt + _GAP_PT) / count
    tiles = (
        Path(_domino(index, index * pitch_pt, pitch_pt - _GAP_PT, upright), color)
        for index in range(count)
    )
    width_pt, height_pt = (_DEPTH_PT, length_pt) if upright else (length_pt, _DEPTH_PT)
    return Figure(width_pt, height_pt, (Use(Figure(width_pt, height_pt, tuple(tiles))),))


def _domino(index: int, start_pt: float, length_pt: float, upright: bool) -> Segments:
    """Its outline, with a hole for each pip and for the line between its halves."""

    def turned(along_pt: float, across_pt: float) -> tuple[float, float]:
        return (across_pt, along_pt) if upright else (along_pt, across_pt)

    segments = rectangle(*turned(start_pt, 0), *turned(length_pt, _DEPTH_PT), 2.5)
    segments += rectangle(*turned(start_pt + length_pt / 2 - 0.5, 1.5), *turned(1, _DEPTH_PT - 3))
    for half in (0, 1):
        middle_pt = start_pt + (0.25 + 0.5 * half) * length_pt
        for along, across in _HALVES[(2 * index + half) % len(_HALVES)]:
            segments += circle(*turned(middle_pt + 2.3 * along, _DEPTH_PT / 2 + 2.3 * across), 1.15)
    return segments
