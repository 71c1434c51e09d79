"""A board part solved, marked up to show one step of reasoning."""

from collections.abc import Iterable

from apps.typesetting.faces.style import FaceStyle
from apps.typesetting.figures.board import (
    Cell,
    Faced,
    Placement,
    face_marks,
    framed,
    grid_lines,
    is_upright,
    joint,
    tile_outlines,
    tile_shape,
)
from apps.typesetting.figures.model import BLACK, WHITE, Figure, Item, Path
from apps.typesetting.figures.outlines import circle, line, moved, rectangle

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
    """`laid` tiles are outlined, `fresh` ones tinted too, `options` dashed, `struck` crossed."""
    shade = [
        rectangle(column * cell_pt, row * cell_pt, cell_pt, cell_pt)
        for row, column in sorted(set(shaded))
    ]
    laid, fresh = tuple(laid), tuple(fresh)
    covered = [cell for placement in laid + fresh for cell in placement]
    items = (
        Path(sum(shade, ()), fill=SHADE[faces.color]),
        grid_lines(board, cell_pt, covered),
        tile_outlines(laid, cell_pt),
        tile_outlines(fresh, cell_pt, FRESH[faces.color]),
        *(_option(each, cell_pt, faces.color) for each in options),
        face_marks(board, faces, cell_pt),
        *(item for each in struck for item in _cross(each, cell_pt, faces.color)),
    )
    return framed("Lesson", board, items, cell_pt, label_pt)


def _option(placement: Placement, cell_pt: float, color: bool) -> Item:
    upright = is_upright(placement)
    # Two options often share a cell; unequal insets keep their outlines apart.
    inset = (0.13 if upright else 0.09) * cell_pt
    outline = moved(tile_shape(cell_pt, upright, inset), *joint(placement, cell_pt))
    weight = max(0.9, 0.04 * cell_pt)
    return Path(outline, None, OPTION[color], weight, (1.8 * weight, 2.2 * weight))


def _cross(placement: Placement, cell_pt: float, color: bool) -> tuple[Item, Item]:
    x, y = joint(placement, cell_pt)
    arm = 0.11 * cell_pt
    strokes = line((x - arm, y - arm), (x + arm, y + arm))
    strokes += line((x - arm, y + arm), (x + arm, y - arm))
    return (
        Path(circle(x, y, 1.6 * arm), fill=WHITE),
        Path(strokes, stroke=STRIKE[color], width_pt=max(1.2, 0.065 * cell_pt)),
    )
