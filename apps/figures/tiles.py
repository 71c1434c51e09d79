"""Loose dominoes: one alone, the tile stack to tick off, and the chart of a whole set."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from math import ceil
from operator import itemgetter

from apps.dominosa.board import Tile, tile_set
from apps.figures.board import tile_shape
from apps.figures.faces.style import FaceStyle
from apps.figures.model import BLACK, THINNEST_PT, WHITE, Figure, Group, Item, Path, Point, Use
from apps.figures.outlines import line, moved

# The space between tiles, as shares of a cell: room for a tick beside each.
GAP_ACROSS, GAP_DOWN = 0.42, 0.3
# Lets a size that was worked out to fit exactly still fit after rounding.
SLACK_PT = 1e-6

Size = tuple[float, float]


def face_figure(face: int, faces: FaceStyle, cell_pt: float, size: int = 6) -> Figure:
    placed = [(face, cell_pt / 2, cell_pt / 2)]
    return Figure(cell_pt, cell_pt, faces.marks(placed, max(size, face), cell_pt))


def domino_size(cell_pt: float, upright: bool = False) -> Size:
    return (cell_pt, 2 * cell_pt) if upright else (2 * cell_pt, cell_pt)


@lru_cache(maxsize=1024)
def domino_figure(
    first: int,
    second: int,
    faces: FaceStyle,
    cell_pt: float,
    *,
    size: int = 6,
    upright: bool = False,
) -> Figure:
    """One tile of the double-`size` set, with `first` at its left or its top."""
    width, height = domino_size(cell_pt, upright)
    half = cell_pt / 2
    placed = [(first, half, half), (second, width - half, height - half)]
    marks = Group(faces.marks(placed, max(size, first, second), cell_pt), "Faces")
    return Figure(width, height, (Use(_body(cell_pt, upright)), marks), "Domino")


@lru_cache(maxsize=64)
def _body(cell_pt: float, upright: bool) -> Figure:
    width, height = domino_size(cell_pt, upright)
    weight = max(THINNEST_PT, 0.036 * cell_pt)
    outline = moved(tile_shape(cell_pt, upright, weight / 2), width / 2, height / 2)
    # A divider that stopped short of the outline would read as the Roman numeral I.
    ends = [(cell_pt, weight / 2), (cell_pt, cell_pt - weight / 2)]
    divider = line(*([(y, x) for x, y in ends] if upright else ends))
    items = (
        Path(outline, WHITE, BLACK, weight),
        Path(divider, None, BLACK, max(THINNEST_PT, 0.6 * weight)),
    )
    return Figure(width, height, items)


def _tile_count(size: int) -> int:
    return (size + 1) * (size + 2) // 2


def _block_size(rows: int, columns: int, cell_pt: float) -> Size:
    return (
        (columns * (2 + GAP_ACROSS) - GAP_ACROSS) * cell_pt,
        (rows * (1 + GAP_DOWN) - GAP_DOWN) * cell_pt,
    )


def stack_size(size: int, cell_pt: float, columns: int) -> Size:
    return _block_size(ceil(_tile_count(size) / columns), columns, cell_pt)


def largest_stack(size: int, width_pt: float, height_pt: float) -> tuple[float, int]:
    """The cell and the columns of the largest stack that fits."""
    units = {columns: stack_size(size, 1, columns) for columns in range(1, _tile_count(size) + 1)}
    fits = (
        (min(width_pt / across, height_pt / down), columns)
        for columns, (across, down) in units.items()
    )
    # Of equals, the first has the fewest columns and so the fullest last row.
    return max(fits, key=itemgetter(0))


def stack_columns(size: int, cell_pt: float, width_pt: float) -> int:
    """The columns of the lowest stack that fits the width, with its rows evened out, or 0."""
    most = int(((width_pt + SLACK_PT) / cell_pt + GAP_ACROSS) / (2 + GAP_ACROSS))
    return ceil(_tile_count(size) / ceil(_tile_count(size) / most)) if most > 0 else 0


def stack_columns_for_height(size: int, cell_pt: float, height_pt: float) -> int:
    """The columns of the narrowest stack that fits the height, or 0."""
    rows = int(((height_pt + SLACK_PT) / cell_pt + GAP_DOWN) / (1 + GAP_DOWN))
    return ceil(_tile_count(size) / rows) if rows > 0 else 0


def stack_figure(
    size: int, faces: FaceStyle, cell_pt: float, columns: int, ticked: Collection[Tile] = ()
) -> Figure:
    """The whole set in order: along the rows of a wide stack, down the columns of a tall one."""
    width, height = stack_size(size, cell_pt, columns)
    rows = ceil(_tile_count(size) / columns)
    downward = height > width and rows * (columns - 1) < _tile_count(size)
    spots = (
        divmod(index, rows)[::-1] if downward else divmod(index, columns)
        for index in range(_tile_count(size))
    )
    return _whole_set("Stack", (width, height), spots, size, faces, cell_pt, ticked)


def chart_size(size: int, cell_pt: float) -> Size:
    return _block_size(size + 1, size + 1, cell_pt)


def chart_cell_pt(size: int, width_pt: float, height_pt: float) -> float:
    width, height = chart_size(size, 1)
    return min(width_pt / width, height_pt / height)


def chart_figure(
    size: int, faces: FaceStyle, cell_pt: float, ticked: Collection[Tile] = ()
) -> Figure:
    """The set as a staircase: a column for each lower face, a row for each higher one."""
    spots = ((high, low) for low, high in tile_set(size))
    return _whole_set("Chart", chart_size(size, cell_pt), spots, size, faces, cell_pt, ticked)


def _whole_set(
    tag: str,
    box: Size,
    spots: Iterable[tuple[int, ...]],
    size: int,
    faces: FaceStyle,
    cell_pt: float,
    ticked: Collection[Tile],
) -> Figure:
    """A `ticked` tile is crossed off, as the reader will cross off the others."""
    corners = tuple(
        (column * (2 + GAP_ACROSS) * cell_pt, row * (1 + GAP_DOWN) * cell_pt)
        for row, column in spots
    )
    items: list[Item] = [Use(_dominoes(box, corners, size, faces, cell_pt))]
    for tile, (x, y) in zip(tile_set(size), corners, strict=True):
        if tile in ticked:
            stroke = line(
                (x + 0.12 * cell_pt, y + 0.88 * cell_pt), (x + 1.88 * cell_pt, y + 0.12 * cell_pt)
            )
            items.append(Path(stroke, stroke=BLACK, width_pt=max(1.3, 0.08 * cell_pt)))
    return Figure(*box, tuple(items), tag)


# One shared part, since every puzzle of a section prints the same set.
@lru_cache(maxsize=64)
def _dominoes(
    box: Size, corners: tuple[Point, ...], size: int, faces: FaceStyle, cell_pt: float
) -> Figure:
    dominoes = (domino_figure(low, high, faces, cell_pt, size=size) for low, high in tile_set(size))
    placed = zip(dominoes, corners, strict=True)
    return Figure(*box, tuple(domino.at(*corner) for domino, corner in placed))
