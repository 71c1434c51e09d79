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
from apps.figures.model import BLACK, WHITE, Figure, Group, Item, Path
from apps.figures.outlines import circle, line, rectangle

# Each pair is for black ink, then for color.
SHADE = ("#dedede", "#ffe9a3")
FRESH = ("#c8c8c8", "#b9e2f7")
OPTION = (BLACK, "#0b5fa8")
STRIKE = (BLACK, "#c62828")
EARLIER_STRIKE = "#8a8a8a"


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
    struck_before: Iterable[Placement] = (),
    shaded: Iterable[Cell] = (),
) -> Figure:
    """`laid` tiles are outlined, `fresh` ones tinted too, `options` ringed, `struck` crossed.

    The crosses of `struck_before` are gray, so that the step's own stand out.
    """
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
        *(item for each in struck_before for item in _cross(each, cell_pt, EARLIER_STRIKE)),
        *(item for each in struck for item in _cross(each, cell_pt, STRIKE[faces.color])),
    )
    return framed("Lesson", board, items, cell_pt, label_pt)


def key_figures(faces: FaceStyle, cell_pt: float) -> dict[str, Figure]:
    """Each of `teaching_figure`'s marks by itself, under the name of its argument."""
    pair: Placement = ((0, 0), (0, 1))

    def tile(*items: Item) -> Figure:
        return Figure(2 * cell_pt, cell_pt, items)

    def at_joint(*items: Item) -> Figure:
        close_up = Group(items, matrix=(1, 0, 0, 1, -0.8 * cell_pt, -0.3 * cell_pt))
        return Figure(0.4 * cell_pt, 0.4 * cell_pt, (close_up,))

    shade = Path(rectangle(0, 0, cell_pt, cell_pt), fill=SHADE[faces.color])
    return {
        "laid": tile(tile_outlines([pair], faces, cell_pt)),
        "fresh": tile(tile_outlines([pair], faces, cell_pt, FRESH[faces.color])),
        "shaded": Figure(cell_pt, cell_pt, (shade,)),
        "options": at_joint(_ring(pair, cell_pt, faces.color)),
        "struck": at_joint(*_cross(pair, cell_pt, STRIKE[faces.color])),
        "struck_before": at_joint(*_cross(pair, cell_pt, EARLIER_STRIKE)),
    }


def _ring(placement: Placement, cell_pt: float, color: bool) -> Item:
    """On the line between the two cells, where it cannot touch a face or another mark."""
    ring = circle(*joint(placement, cell_pt), 0.105 * cell_pt)
    return Path(ring, WHITE, OPTION[color], max(1, 0.045 * cell_pt))


def _cross(placement: Placement, cell_pt: float, ink: str) -> tuple[Item, Item]:
    x, y = joint(placement, cell_pt)
    arm = 0.095 * cell_pt
    strokes = line((x - arm, y - arm), (x + arm, y + arm))
    strokes += line((x - arm, y + arm), (x + arm, y - arm))
    return (
        Path(circle(x, y, 1.6 * arm), fill=WHITE),
        Path(strokes, stroke=ink, width_pt=max(1.2, 0.06 * cell_pt)),
    )
