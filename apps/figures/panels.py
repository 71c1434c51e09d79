"""One picture of a lesson: a board with bold marks, and letters that point at its cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apps.dominosa.board import Board, Cell, Placement
from apps.dominosa.lessons import Lesson, Panel
from apps.figures.board import (
    EDGE_PT,
    board_size,
    faced_cells,
    grid_lines,
    is_upright,
    joint,
    tile_outlines,
    tile_shape,
)
from apps.figures.faces.style import FaceStyle
from apps.figures.fonts import SANS, Font
from apps.figures.model import BLACK, WHITE, Figure, Group, Item, Path, Text
from apps.figures.outlines import circle, line, moved, polygon, rectangle
from apps.figures.teaching import OPTION, SHADE, STRIKE

_LETTER_FONT = Font(SANS, 700)
_FRESH = ("#dedede", "#b9e2f7")
_OLD_CROSS = "#707070"
# The height of a letter and its pointer, in the letter's own size.
_MARGIN_EM = 1.35


@dataclass(frozen=True)
class Lettering:
    """The letters for a panel's cells, and the sides of the board that have room for them."""

    letters: Sequence[str]
    size_pt: float
    above: bool
    below: bool

    @classmethod
    def of(cls, panel: Panel, shown: Lesson, letters: Sequence[str], size_pt: float) -> "Lettering":
        """If one panel has a letter above, all leave room there, so that their boards line up."""
        above = any(row == 0 for each in shown.panels for row, _ in each.lettered)
        return cls(letters, size_pt, above, below=any(row > 0 for row, _ in panel.lettered))

    @property
    def margin_pt(self) -> float:
        return _MARGIN_EM * self.size_pt

    @property
    def top_pt(self) -> float:
        return self.margin_pt if self.above else 0

    @property
    def bottom_pt(self) -> float:
        return self.margin_pt if self.below else 0


def panel_size(board: Board, cell_pt: float, lettering: Lettering) -> tuple[float, float]:
    width_pt, height_pt = board_size(board.rows, board.columns, cell_pt)
    return width_pt, lettering.top_pt + height_pt + lettering.bottom_pt


def panel_figure(
    board: Board,
    panel: Panel,
    faces: FaceStyle,
    cell_pt: float,
    lettering: Lettering,
) -> Figure:
    """Letters stand outside the board, where they hide no face however large their type."""
    color = faces.color
    shade = [
        rectangle(column * cell_pt, row * cell_pt, cell_pt, cell_pt) for row, column in panel.shaded
    ]
    covered = [cell for each in (*panel.drawn, *panel.fresh, *panel.tried) for cell in each]
    items: list[Item] = [
        Path(sum(shade, ()), fill=SHADE[color]),
        # Among pips or pictures, dashes would be so many more specks.
        grid_lines(board, cell_pt, covered, "dashed" if faces.characters else "solid"),
        tile_outlines(panel.drawn, faces, cell_pt),
        tile_outlines(panel.fresh, faces, cell_pt, _FRESH[color]),
        *(_tried(each, cell_pt, OPTION[color]) for each in panel.tried),
        _faces(board, faces, cell_pt),
    ]
    for each in panel.links:
        items += _link(each, cell_pt, OPTION[color])
    for each in panel.old_crosses:
        if set(each) not in map(set, panel.tried):
            items += _cross(each, cell_pt, 0.09 * cell_pt, _OLD_CROSS)
    for each in panel.crosses:
        items += _cross(each, cell_pt, 0.14 * cell_pt, STRIKE[color])
    for cell, letter in zip(panel.lettered, lettering.letters, strict=False):
        items += _letter(letter, cell, cell_pt, lettering.size_pt)
    inside = Group(tuple(items), matrix=(1, 0, 0, 1, EDGE_PT, EDGE_PT + lettering.top_pt))
    return Figure(*panel_size(board, cell_pt, lettering), (inside,), "Lesson")


def _faces(board: Board, faces: FaceStyle, cell_pt: float) -> Group:
    """Drawn faces fill their cells, so they shrink to leave room for the marks between them."""
    face_pt = cell_pt
    if not faces.characters:
        face_pt = max(faces.least_cell_pt(board.size), round(0.82 * cell_pt, 1))
    placed = [
        (face, (column + 0.5) * cell_pt, (row + 0.5) * cell_pt)
        for (row, column), face in faced_cells(board).items()
    ]
    return Group(faces.marks(placed, board.size, face_pt), "Faces")


def _tried(placement: Placement, cell_pt: float, ink: str) -> Path:
    """Round dots, which cannot be taken for the grid's dashes."""
    weight_pt = 0.085 * cell_pt
    outline = tile_shape(cell_pt, is_upright(placement), 0.1 * cell_pt)
    return Path(
        moved(outline, *joint(placement, cell_pt)),
        stroke=ink,
        width_pt=weight_pt,
        dash=(0.01, 1.7 * weight_pt),
    )


def _link(placement: Placement, cell_pt: float, ink: str) -> Iterator[Path]:
    """A bar across the line between two cells. A ring there would pass for a zero."""
    x, y = joint(placement, cell_pt)
    across, down = (0, 0.12 * cell_pt) if is_upright(placement) else (0.12 * cell_pt, 0)
    bar = line((x - across, y - down), (x + across, y + down))
    yield Path(bar, stroke=WHITE, width_pt=0.26 * cell_pt)
    yield Path(bar, stroke=ink, width_pt=0.14 * cell_pt)


def _cross(placement: Placement, cell_pt: float, arm_pt: float, ink: str) -> Iterator[Path]:
    x, y = joint(placement, cell_pt)
    strokes = line((x - arm_pt, y - arm_pt), (x + arm_pt, y + arm_pt))
    strokes += line((x - arm_pt, y + arm_pt), (x + arm_pt, y - arm_pt))
    yield Path(circle(x, y, 1.3 * arm_pt), fill=WHITE)
    yield Path(strokes, stroke=ink, width_pt=0.6 * arm_pt)


def _letter(letter: str, cell: Cell, cell_pt: float, size_pt: float) -> Iterator[Item]:
    row, column = cell
    x, cap_pt = (column + 0.5) * cell_pt, _LETTER_FONT.cap_height * size_pt
    if row == 0:
        tip, base = -EDGE_PT, -EDGE_PT - 0.36 * size_pt
        baseline = base - 0.17 * size_pt
    else:
        tip = (row + 1) * cell_pt + EDGE_PT
        base = tip + 0.36 * size_pt
        baseline = base + 0.17 * size_pt + cap_pt
    half_pt = 0.26 * size_pt
    yield Path(polygon((x, tip), (x - half_pt, base), (x + half_pt, base)), fill=BLACK)
    yield Text(x, baseline, letter, _LETTER_FONT, size_pt, anchor=0.5, kerned=False)
