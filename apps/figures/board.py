"""A puzzle's board and its answer, and the room that they take."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, Protocol

from apps.dominosa.board import Cell, Placement
from apps.figures.faces.style import FaceStyle
from apps.figures.fonts import SANS, Font
from apps.figures.model import (
    BLACK,
    THINNEST_PT,
    WHITE,
    Color,
    Figure,
    Group,
    Item,
    Path,
    Point,
    Segments,
    Text,
    Use,
)
from apps.figures.outlines import line, rectangle

Grid = Sequence[Sequence[int | None]]
# How the lines between a board's cells are drawn.
Lines = Literal["dashed", "solid", "none"]

LABEL_FONT = Font(SANS)
# Room for the outer half of the heaviest border.
EDGE_PT = 1.25
HOLE_TINT = "#dedede"
SMALL_HOLE_CELLS = 4
TILE_TINT = "#dadada"
_DASH_PERIOD_PT, _DASH_SHARE = 7, 0.3


class Faced(Protocol):
    """A board, or a piece of one."""

    @property
    def grid(self) -> Grid: ...


def board_origin(label_pt: float = 0) -> Point:
    """Where the first cell's corner lies in the figure."""
    return (EDGE_PT + 1.45 * label_pt, EDGE_PT + 1.25 * label_pt)


def board_size(rows: int, columns: int, cell_pt: float, label_pt: float = 0) -> tuple[float, float]:
    left, top = board_origin(label_pt)
    return (left + columns * cell_pt + EDGE_PT, top + rows * cell_pt + EDGE_PT)


def board_cell_pt(
    rows: int, columns: int, width_pt: float, height_pt: float, label_pt: float = 0
) -> float:
    """The largest cell with which the board fits."""
    used_width, used_height = board_size(0, 0, 0, label_pt)
    return min((width_pt - used_width) / columns, (height_pt - used_height) / rows)


def board_figure(
    board: Faced,
    faces: FaceStyle,
    cell_pt: float,
    label_pt: float = 0,
    *,
    lines: Lines = "solid",
    given: Sequence[Placement] = (),
) -> Figure:
    """`given` tiles are drawn in, over the line between their cells."""
    items = [grid_lines(board, cell_pt, lines=lines)]
    if given:
        items.append(tile_outlines(given, faces, cell_pt, _tint(faces) or WHITE))
    return framed("Puzzle", board, (*items, face_marks(board, faces, cell_pt)), cell_pt, label_pt)


def answer_figure(
    board: Faced,
    tiling: Iterable[Placement],
    faces: FaceStyle,
    cell_pt: float,
    label_pt: float = 0,
    *,
    shaded: bool = False,
) -> Figure:
    """With its upright tiles `shaded`, an answer is a pattern that the eye takes in at once."""
    tints = (None, _tint(faces) if shaded else None)
    tiles = [
        _tile(cell_pt, upright, tints[upright], faces.needs_divider) for upright in (False, True)
    ]
    items = (_laid(tiling, tiles, cell_pt), face_marks(board, faces, cell_pt))
    return framed("Answer", board, items, cell_pt, label_pt)


def _tint(faces: FaceStyle) -> Color | None:
    """A publisher's pictures are on white, which would show as a square on any tint."""
    return None if faces.pack else TILE_TINT


def framed(
    tag: str, board: Faced, items: tuple[Item, ...], cell_pt: float, label_pt: float
) -> Figure:
    """A figure of `items`, which are drawn from the first cell's corner, with its labels."""
    rows, columns = len(board.grid), len(board.grid[0])
    if label_pt:
        items = (_labels(rows, columns, cell_pt, label_pt), *items)
    inside = Group(items, matrix=(1, 0, 0, 1, *board_origin(label_pt)))
    return Figure(*board_size(rows, columns, cell_pt, label_pt), (inside,), tag)


def _labels(rows: int, columns: int, cell_pt: float, label_pt: float) -> Group:
    def label(index: int, x: float, y: float, anchor: float) -> Text:
        return Text(x, y, str(index + 1), LABEL_FONT, label_pt, anchor=anchor, kerned=False)

    gap, middle = 0.4 * label_pt + EDGE_PT, LABEL_FONT.cap_height * label_pt / 2
    above = [label(column, (column + 0.5) * cell_pt, -gap, 0.5) for column in range(columns)]
    beside = [label(row, -gap, (row + 0.5) * cell_pt + middle, 1) for row in range(rows)]
    return Group((*above, *beside), "Labels")


def faced_cells(board: Faced) -> dict[Cell, int]:
    return {
        (row, column): face
        for row, faces in enumerate(board.grid)
        for column, face in enumerate(faces)
        if face is not None
    }


def face_marks(board: Faced, faces: FaceStyle, cell_pt: float) -> Group:
    placed = [
        (face, (column + 0.5) * cell_pt, (row + 0.5) * cell_pt)
        for (row, column), face in faced_cells(board).items()
    ]
    return Group(faces.marks(placed, max(face for face, _, _ in placed), cell_pt), "Faces")


def joint(placement: Placement, cell_pt: float) -> Point:
    """The middle of the edge that a placement's two cells share."""
    (row, column), (other_row, other_column) = placement
    return ((column + other_column + 1) * cell_pt / 2, (row + other_row + 1) * cell_pt / 2)


def is_upright(placement: Placement) -> bool:
    return placement[0][1] == placement[1][1]


def tile_outlines(
    placements: Iterable[Placement], faces: FaceStyle, cell_pt: float, fill: Color | None = None
) -> Group:
    tiles = [_tile(cell_pt, upright, fill, faces.needs_divider) for upright in (False, True)]
    return _laid(placements, tiles, cell_pt)


def _laid(placements: Iterable[Placement], tiles: Sequence[Figure], cell_pt: float) -> Group:
    """`tiles` has the drawing of a lying tile, and then of an upright one."""
    uses = (Use(tiles[is_upright(each)], *joint(each, cell_pt)) for each in placements)
    return Group(tuple(uses), "Tiles")


def tile_shape(cell_pt: float, upright: bool, inset_pt: float) -> Segments:
    """A tile's outline, centered on the origin."""
    long, short = 2 * cell_pt - 2 * inset_pt, cell_pt - 2 * inset_pt
    width, height = (short, long) if upright else (long, short)
    return rectangle(-width / 2, -height / 2, width, height, 0.17 * cell_pt)


@lru_cache(maxsize=128)
def _tile(cell_pt: float, upright: bool, fill: Color | None, divided: bool) -> Figure:
    weight = min(3.2, max(1.3, 0.062 * cell_pt))
    outline = tile_shape(cell_pt, upright, weight / 2 + 0.03 * cell_pt)
    size = (cell_pt, 2 * cell_pt) if upright else (2 * cell_pt, cell_pt)
    paths = [Path(outline, fill, BLACK, weight)]
    if divided:
        x, y = (0.3 * cell_pt, 0.0) if upright else (0.0, 0.3 * cell_pt)
        paths.append(Path(line((-x, -y), (x, y)), stroke=BLACK))
    return Figure(*size, tuple(paths), centered=True)


def grid_lines(
    board: Faced, cell_pt: float, covered: Iterable[Cell] = (), lines: Lines = "solid"
) -> Group:
    """The border and the rules, less those that only `covered` cells touch."""
    cells = frozenset(faced_cells(board))
    grid = _grid(cells, cells - set(covered), len(board.grid), len(board.grid[0]), cell_pt, lines)
    return Group((Use(grid, -EDGE_PT, -EDGE_PT),), "Grid")


@lru_cache(maxsize=64)
def _grid(
    cells: frozenset[Cell],
    bare: frozenset[Cell],
    rows: int,
    columns: int,
    cell_pt: float,
    lines: Lines,
) -> Figure:
    # Every edge has one cell beside it (the border), two (a rule) or none.
    edges: list[Segments] = [(), (), ()]
    for across, last, steps in ((True, rows, columns), (False, columns, rows)):
        for index in range(last + 1):
            sides = (
                {(side, step) if across else (step, side) for side in (index - 1, index)}
                for step in range(steps)
            )
            counts = [len(pair & cells) if pair & bare else 0 for pair in sides]
            start = 0
            for count, run in groupby(counts):
                end = start + len(list(run))
                ends = [(step * cell_pt, index * cell_pt) for step in (start, end)]
                edges[count] += line(*(ends if across else [(y, x) for x, y in ends]))
                start = end
    # With pips, an untinted hole would pass for a blank face.
    holes = [
        rectangle(column * cell_pt, row * cell_pt, cell_pt, cell_pt)
        for row, column in _small_holes(cells, rows, columns)
    ]
    items = (
        Path(sum(holes, ()), fill=HOLE_TINT),
        *_rules(edges[2], cell_pt, lines),
        Path(edges[1], stroke=BLACK, width_pt=min(2 * EDGE_PT, max(1.25, 0.045 * cell_pt))),
    )
    inside = Group(items, matrix=(1, 0, 0, 1, EDGE_PT, EDGE_PT))
    return Figure(*board_size(rows, columns, cell_pt), (inside,))


def _rules(segments: Segments, cell_pt: float, lines: Lines) -> list[Path]:
    if lines == "none":
        return []
    dash: tuple[float, ...] = ()
    if lines == "dashed":
        # A whole number of dashes to a cell, and half of one first, puts a cross at each corner.
        period_pt = cell_pt / max(3, round(cell_pt / _DASH_PERIOD_PT))
        half_pt = round(_DASH_SHARE * period_pt / 2, 2)
        dash = (half_pt, period_pt - 2 * half_pt, half_pt, 0)
    return [Path(segments, stroke=BLACK, width_pt=THINNEST_PT, dash=dash)]


def _small_holes(cells: frozenset[Cell], rows: int, columns: int) -> list[Cell]:
    """The cells of each gap that is enclosed by the board, and too small to be plainly a gap."""
    around = {(row, column) for row in range(-1, rows + 1) for column in range(-1, columns + 1)}
    holes, small = around - cells, []
    while holes:
        gap = [holes.pop()]
        for row, column in gap:
            near = holes & {
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            }
            holes -= near
            gap += near
        if len(gap) <= SMALL_HOLE_CELLS:
            small += gap
    return sorted(small)
