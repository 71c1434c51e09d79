"""A board part solved, marked up to show one step of reasoning."""

from collections.abc import Iterable

from apps.dominosa.board import Cell, Placement
from apps.figures.board import (
    Faced,
    face_marks,
    framed,
    grid_lines,
    joint,
    tile_outlines,
)
from apps.figures.faces.style import FaceStyle
from apps.figures.model import BLACK, WHITE, Figure, Item, Path
from apps.figures.outlines import circle, line, rectangle

# Each pair is for black ink, then for color.
SHADE = ("#dedede", "#ffe9a3")
FRESH = ("#c8c8c8", "#b9e2f7")
OPTION = (BLACK, "#0b5fa8")
STRIKE = (BLACK, "#c62828")


def teaching_figure(
    board: Faced,
    faces: FaceStyle,
    cell_pt: float,
    label_pt: float = 0,
    *,
    laid: Iterable[Placement] = (),
    fresh: Iterable[Placement] = (),
    options: Iterable[Placement] = (),
    struck: Iterable[Placement] = (),
    shaded: Iterable[Cell] = (),
) -> Figure:
    """`laid` tiles are outlined, `fresh` ones tinted too, `options` ringed, `struck` crossed."""
    shade = [
        rectangle(column * cell_pt, row * cell_pt, cell_pt, cell_pt)
        for row, column in sorted(set(shaded))
    ]
    laid, fresh, struck = tuple(laid), tuple(fresh), tuple(struck)
    covered = [cell for placement in laid + fresh for cell in placement]
    items = (
        Path(sum(shade, ()), fill=SHADE[faces.color]),
        grid_lines(board, cell_pt, covered),
        tile_outlines(laid, faces, cell_pt),
        tile_outlines(fresh, faces, cell_pt, FRESH[faces.color]),
        face_marks(board, faces, cell_pt),
        *(_ring(each, cell_pt, faces.color) for each in options if each not in struck),
        *(item for each in struck for item in _cross(each, cell_pt, faces.color)),
    )
    return framed("Lesson", board, items, cell_pt, label_pt)


def _ring(placement: Placement, cell_pt: float, color: bool) -> Item:
    """On the line between the two cells, where it cannot touch a face or another mark."""
    ring = circle(*joint(placement, cell_pt), 0.105 * cell_pt)
    return Path(ring, WHITE, OPTION[color], max(1, 0.045 * cell_pt))


def _cross(placement: Placement, cell_pt: float, color: bool) -> tuple[Item, Item]:
    x, y = joint(placement, cell_pt)
    arm = 0.095 * cell_pt
    strokes = line((x - arm, y - arm), (x + arm, y + arm))
    strokes += line((x - arm, y + arm), (x + arm, y - arm))
    return (
        Path(circle(x, y, 1.6 * arm), fill=WHITE),
        Path(strokes, stroke=STRIKE[color], width_pt=max(1.2, 0.06 * cell_pt)),
    )
