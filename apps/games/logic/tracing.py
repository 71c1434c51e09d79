"""Recovers a board from its printed grid, and an answer from its printed outlines."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from apps.dominosa.board import Board, Cell, Placement, Tiling
from apps.dominosa.phrases import name_cell
from apps.pdfread.geometry import Box, Point, around
from apps.pdfread.marks import Drawing, Mark, Part, Path, flattened, once_per_drawing
from apps.proofing.legend import Legend
from apps.proofing.outlines import Outline, middle_of, outlines_in
from apps.proofing.printed import Illegible

# How far, as a share of a cell, a line or an outline may be from its true place.
_TOLERANCE = 0.02
# Captions stand close to a board, and the box of a line of text is higher than its letters.
_RIM = 0.3


# A side of a cell: whether it is upright, and the row and column of the corner that it starts at.
Edge = tuple[bool, int, int]


@dataclass(frozen=True)
class Lattice:
    """Square cells from a top left corner."""

    left: float
    top: float
    cell_pt: float
    cells: frozenset[Cell]

    def middle(self, cell: Cell) -> Point:
        return self.left + (cell[1] + 0.5) * self.cell_pt, self.top + (cell[0] + 0.5) * self.cell_pt

    def cell_at(self, point: Point) -> Cell:
        return int((point[1] - self.top) // self.cell_pt), int(
            (point[0] - self.left) // self.cell_pt
        )


def read_board(
    marks: Sequence[Mark], legend: Legend, unruled_columns: int = 0
) -> tuple[Board, Tiling]:
    """The board, and the tiles that are drawn in on it.

    A board with no inner lines does not show its cells, so its border is divided into
    `unruled_columns`. Each of those cells must then hold one face, as on any board.
    """
    grids = [
        (part, lattice)
        for part in marks
        if isinstance(part, Part) and (lattice := _lattice_of(part.drawing, unruled_columns))
    ]
    if not grids:
        raise Illegible("is missing, or has no grid")
    part, found = max(grids, key=lambda grid: grid[0].box.width)
    lattice = Lattice(found.left + part.x, found.top + part.y, found.cell_pt, found.cells)
    # A tile is longer than a cell, and a face is not.
    long_marks = (m for m in marks if max(m.box.width, m.box.height) > 1.5 * lattice.cell_pt)
    given = outlines_in(
        mark for mark in long_marks if mark is not part and part.box.holds(mark.box)
    )
    board = _faces(marks, [part, *(outline.mark for outline in given)], lattice, legend)
    return board, _placements(given, lattice)


def read_answer(marks: Sequence[Mark], legend: Legend) -> tuple[Board, Tiling]:
    outlines = outlines_in(marks)
    if not outlines:
        raise Illegible("is missing, or has no outlines")
    cell_pt = outlines[0].cell_pt
    halves = [outline.halves for outline in outlines]
    left, top, _, _ = around(half for pair in halves for half in pair).grown(cell_pt / 2)
    frame = Lattice(left, top, cell_pt, frozenset())
    tiling = _placements(outlines, frame)
    lattice = Lattice(left, top, cell_pt, frozenset(cell for pair in tiling for cell in pair))
    return _faces(marks, [outline.mark for outline in outlines], lattice, legend), tiling


def _placements(outlines: Sequence[Outline], frame: Lattice) -> Tiling:
    placements: list[Placement] = []
    covered: set[Cell] = set()
    for outline in outlines:
        one, other = outline.halves
        placements.append((frame.cell_at(one), frame.cell_at(other)))
        for cell, (x, y) in zip(placements[-1], outline.halves, strict=True):
            true_x, true_y = frame.middle(cell)
            if max(abs(x - true_x), abs(y - true_y)) > _TOLERANCE * frame.cell_pt:
                raise Illegible(f"has an outline out of place at {name_cell(cell)}")
            if cell in covered:
                raise Illegible(f"has two outlines over {name_cell(cell)}")
            covered.add(cell)
    return tuple(sorted(placements))


def _faces(marks: Sequence[Mark], lines: list[Mark], lattice: Lattice, legend: Legend) -> Board:
    """Whatever lies on the board besides its `lines` must be one face in each cell."""
    rows, columns = (max(axis) + 1 for axis in zip(*lattice.cells, strict=True))
    left, top, cell_pt = lattice.left, lattice.top, lattice.cell_pt
    inside = Box(left, top, left + columns * cell_pt, top + rows * cell_pt).grown(-_RIM * cell_pt)
    drawn = set(map(id, lines))
    in_cell: dict[Cell, list[Mark]] = defaultdict(list)
    for mark in marks:
        if id(mark) in drawn:
            continue
        cell = lattice.cell_at(middle_of(mark))
        if cell in lattice.cells:
            in_cell[cell].append(mark)
        elif 0 <= cell[0] < rows and 0 <= cell[1] < columns:
            raise Illegible(f"has a mark outside its lines, at {name_cell(cell)}")
        elif inside.overlap(mark.box):
            raise Illegible("has something printed across it")
    grid: list[list[int | None]] = [[None] * columns for _ in range(rows)]
    for cell in sorted(lattice.cells):
        face = grid[cell[0]][cell[1]] = legend.face(in_cell[cell], lattice.middle(cell), cell_pt)
        if face is None:
            raise Illegible(f"has no clear face at {name_cell(cell)}")
    return Board(tuple(map(tuple, grid)))


@once_per_drawing
def _lattice_of(drawing: Drawing, unruled_columns: int) -> Lattice | None:
    """The cells that a drawing's straight black lines enclose, less any that are tinted."""
    paths = [mark for mark in flattened(drawing.marks) if isinstance(mark, Path)]
    segments = [
        around(ends)
        for path in paths
        if path.stroke and path.stroke.is_black
        for points in path.subpaths
        for ends in pairwise(points)
    ]
    if not segments or any(min(each.width, each.height) > 0.01 for each in segments):
        return None
    bounds = around(corner for each in segments for corner in (each[:2], each[2:]))
    xs = sorted({round(each.left, 2) for each in segments if each.height > each.width})
    if len(xs) < (2 if unruled_columns else 3):
        return None
    narrowest_pt = min(right - left for left, right in pairwise(xs))
    columns = unruled_columns or round(bounds.width / narrowest_pt)
    frame = Lattice(bounds.left, bounds.top, bounds.width / columns, frozenset())
    rows = round(bounds.height / frame.cell_pt)
    if min(rows, columns) < 2 or (not unruled_columns and rows * columns > len(segments) ** 2):
        return None
    edges = _edges(segments, frame)
    is_cell = _is_inside if unruled_columns else _is_ruled
    tints = [around(points) for path in paths if path.fill for points in path.subpaths]
    cells = frozenset(
        (row, column)
        for row, column in product(range(rows), range(columns))
        if is_cell(edges, row, column)
        and not any(tint.holds_point(frame.middle((row, column))) for tint in tints)
    )
    return Lattice(frame.left, frame.top, frame.cell_pt, cells) if cells else None


def _is_ruled(edges: set[Edge], row: int, column: int) -> bool:
    across = {(False, row + step, column) for step in (0, 1)}
    return edges >= across | {(True, row, column + step) for step in (0, 1)}


def _is_inside(edges: set[Edge], row: int, column: int) -> bool:
    """Coming from the left, an odd number of borders leads inside the board."""
    return sum((True, row, left) in edges for left in range(column + 1)) % 2 == 1


def _edges(segments: Iterable[Box], frame: Lattice) -> set[Edge]:
    edges = set()
    for segment in segments:
        steps = [edge / frame.cell_pt for edge in segment.moved(-frame.left, -frame.top)]
        if all(abs(step - round(step)) <= _TOLERANCE for step in steps):
            left, top, right, bottom = map(round, steps)
            edges |= {(False, top, column) for column in range(left, right)}
            edges |= {(True, row, left) for row in range(top, bottom)}
    return edges
