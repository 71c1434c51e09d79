"""Room for a reader to write a chain in: a looped track of empty dominoes, or a field of dots."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from apps.figures.board import tile_shape
from apps.figures.model import BLACK, Figure, Path, Use
from apps.figures.outlines import circle, line, moved
from apps.figures.tiles import domino_size
from apps.games.solitaire.chain import Dominoes, heavy_outline
from apps.solitaire.deal import Tile
from apps.units import MM_PT

# A little over the squares of graph paper.
LEAST_WRITING_PT = 5.5 * MM_PT
LARGEST_WRITING_PT = 42
# The squares of a field of dots: as many as a branching chain likes, and the fewest it can do with.
ROOMY_SQUARES, LEAST_SQUARES = 380, 220
DOT_RADIUS_PT = 0.65
DOT_GRAY = "#555555"

Square = tuple[int, int]


@dataclass(frozen=True)
class WritingRoom:
    width_pt: float
    height_pt: float
    cell_pt: float
    draw: Callable[[Tile], Figure]
    # How large a cell could be in this room, with all the cells that a chain likes.
    roomy_cell_pt: float


def fit_writing(dominoes: Dominoes, width_pt: float, height_pt: float) -> WritingRoom | None:
    if min(width_pt, height_pt) <= 0:
        return None
    fit = _fit_dots if dominoes.rules.branching else _fit_track
    return fit(dominoes, width_pt, height_pt, max(LEAST_WRITING_PT, dominoes.least_cell_pt))


@lru_cache(maxsize=8)
def track(tile_count: int, upright: bool) -> tuple[Square, ...]:
    """The squares of a closed, winding track, in order, two for each tile.

    A reader cannot know how many tiles will go on each side of the foundation. On a loop the two
    ends simply meet. With `rows` rows of `columns` squares, it has rows x (columns + 1) of them.

        #############
        #           #
        # ###########
        # #
        # ###########
        #           #
        #############
    """
    rows = next(rows for rows in (6, 4, 2) if 2 * tile_count % rows == 0)
    last = 2 * tile_count // rows - 2
    squares: list[Square] = []
    for row in range(rows):
        across = list(range(0 if row in (0, rows - 1) else 2, last + 1))
        squares += [(x, 2 * row) for x in (across[::-1] if row % 2 else across)]
        if row < rows - 1:
            squares.append((squares[-1][0], 2 * row + 1))
    squares += [(0, y) for y in range(2 * rows - 3, 0, -1)]
    return tuple((y, x) if upright else (x, y) for x, y in squares)


def _fit_track(
    dominoes: Dominoes, width_pt: float, height_pt: float, least_pt: float
) -> WritingRoom | None:
    squares = track(dominoes.rules.goal, height_pt > width_pt)
    columns, rows = (max(along) + 1 for along in zip(*squares, strict=True))
    cell_pt = min(LARGEST_WRITING_PT, width_pt / columns, height_pt / rows)
    if cell_pt < least_pt:
        return None
    size = (columns * cell_pt, rows * cell_pt)

    def draw(foundation: Tile) -> Figure:
        blanks, (x, y, upright) = _blanks(squares, cell_pt, size)
        domino = dominoes.figure(foundation, cell_pt, upright)
        items = (Use(blanks), domino.at(x, y), heavy_outline(x, y, domino, cell_pt))
        return Figure(*size, items, "Writing")

    return WritingRoom(*size, cell_pt, draw, cell_pt)


@lru_cache(maxsize=16)
def _blanks(
    squares: tuple[Square, ...], cell_pt: float, size: tuple[float, float]
) -> tuple[Figure, tuple[float, float, bool]]:
    """The empty dominoes, and the place kept for the foundation in the middle of the first row."""
    places = [
        (min(one[0], other[0]) * cell_pt, min(one[1], other[1]) * cell_pt, one[0] == other[0])
        for one, other in zip(squares[::2], squares[1::2], strict=True)
    ]
    kept = places.pop(round(max(size) / cell_pt) // 4)
    blanks = tuple(Use(_blank(cell_pt, upright), x, y) for x, y, upright in places)
    return Figure(*size, blanks), kept


@lru_cache(maxsize=32)
def _blank(cell_pt: float, upright: bool) -> Figure:
    """Set in from its neighbors, so that the eye finds where each empty domino ends."""
    width_pt, height_pt = domino_size(cell_pt, upright)
    inset_pt = max(0.9, 0.04 * cell_pt)
    outline = moved(tile_shape(cell_pt, upright, inset_pt), width_pt / 2, height_pt / 2)
    ends = [(cell_pt, 3 * inset_pt), (cell_pt, cell_pt - 3 * inset_pt)]
    divider = line(*([(y, x) for x, y in ends] if upright else ends))
    items = (Path(outline, None, BLACK), Path(divider, None, BLACK, dash=(0.5, 2.5)))
    return Figure(width_pt, height_pt, items)


def _fit_dots(
    dominoes: Dominoes, width_pt: float, height_pt: float, least_pt: float
) -> WritingRoom | None:
    edge_pt = 2 * DOT_RADIUS_PT
    cell_pt = min(LARGEST_WRITING_PT, max(least_pt, sqrt(width_pt * height_pt / ROOMY_SQUARES)))
    columns, rows = int((width_pt - edge_pt) / cell_pt), int((height_pt - edge_pt) / cell_pt)
    if columns * rows < LEAST_SQUARES or min(columns, rows) < 9:
        return None
    cell_pt = min((width_pt - edge_pt) / columns, (height_pt - edge_pt) / rows)
    size = (columns * cell_pt + edge_pt, rows * cell_pt + edge_pt)

    def draw(foundation: Tile) -> Figure:
        x, y = ((count - 1) // 2 * cell_pt + DOT_RADIUS_PT for count in (columns, rows))
        domino = dominoes.figure(foundation, cell_pt)
        dots = Use(_dots(columns, rows, cell_pt, size))
        return Figure(
            *size, (dots, domino.at(x, y), heavy_outline(x, y, domino, cell_pt)), "Writing"
        )

    return WritingRoom(*size, cell_pt, draw, sqrt(size[0] * size[1] / ROOMY_SQUARES))


@lru_cache(maxsize=16)
def _dots(columns: int, rows: int, cell_pt: float, size: tuple[float, float]) -> Figure:
    dots = (
        circle(x * cell_pt + DOT_RADIUS_PT, y * cell_pt + DOT_RADIUS_PT, DOT_RADIUS_PT)
        for x in range(columns + 1)
        for y in range(rows + 1)
    )
    return Figure(*size, (Path(tuple(segment for dot in dots for segment in dot), DOT_GRAY),))
