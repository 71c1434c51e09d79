"""A part of the book's puzzle, so large that its faces can be read in a thumbnail."""

from dataclasses import replace
from itertools import cycle, product

from apps.covers.dominoes import Lying, chained, dominoes, face, has_pictures
from apps.covers.props import filled
from apps.covers.sheet import Sheet
from apps.dominosa.board import Board
from apps.figures.board import Cell, faced_cells, is_upright, joint, tile_shape
from apps.figures.model import WHITE, Color, Figure, Group, Item, Path, Use, mix, turned
from apps.figures.outlines import moved, rectangle
from apps.typesetting.layout.box import Box

# About how large a board's cell and half of a chain's tile are drawn, in the sheet's units.
CELL, HALF_TILE = 12, 14
# The card's margin and frame, in cells.
RIM, FRAME = 0.12, 0.1
# The share of the cells in view that lie under found tiles.
FOUND_SHARE = 0.42


def closeup(sheet: Sheet, area: Box, on: Color, degrees: float = 0) -> Group:
    """In the middle of `area`: cells of a board on a card, or a chain if the book has no board."""
    board = sheet.shown.board
    edge = 2 * (RIM + FRAME) if board else 0
    wanted_pt = (CELL if board else HALF_TILE) * sheet.unit
    rows = max(3, round(area.height_pt / wanted_pt - edge))
    # A chain ends on a run, and its runs lie on every other row.
    rows = min(rows, board.rows) if board else rows - 1 + rows % 2
    columns = max(3, round(area.width_pt / area.height_pt * (rows + edge) - edge))
    if board:
        columns = min(columns, board.columns)
    cell_pt = min(area.width_pt / (columns + edge), area.height_pt / (rows + edge))
    grid = Box(0, 0, columns * cell_pt, rows * cell_pt)
    if board:
        paper = grid.inset(-RIM * cell_pt, -RIM * cell_pt)
        frame = paper.inset(-FRAME * cell_pt, -FRAME * cell_pt)
        items = (
            filled(frame, sheet.palette.shadow_on(sheet.palette.dark), 0.3 * cell_pt),
            filled(paper, mix(WHITE, sheet.palette.dark, 0.14), 0.2 * cell_pt),
            *_part_solved(sheet, board, rows, columns, cell_pt),
        )
    else:
        items = dominoes(sheet, _chain(sheet, rows, columns, cell_pt), cell_pt, on)
    centered = Group(items, matrix=turned(0, -grid.width_pt / 2, -grid.height_pt / 2))
    middle = area.holding(0, 0)
    return Group((centered,), matrix=turned(degrees, middle.left_pt, middle.top_pt))


def _fullest_corner(board: Board, rows: int, columns: int) -> Cell:
    """Where a window of that size sees the fewest of a shaped board's holes."""
    cells = faced_cells(board)

    def cells_seen(corner: Cell) -> int:
        window = product(range(rows), range(columns))
        return sum((corner[0] + row, corner[1] + column) in cells for row, column in window)

    corners = product(range(board.rows - rows + 1), range(board.columns - columns + 1))
    return max(corners, key=cells_seen)


def _part_solved(
    sheet: Sheet, board: Board, rows: int, columns: int, cell_pt: float
) -> tuple[Item, ...]:
    palette = sheet.palette
    top, left = _fullest_corner(board, rows, columns)
    cells = {
        (row, column): value
        for (row, column), value in faced_cells(board).items()
        if top <= row < top + rows and left <= column < left + columns
    }
    squares = (
        rectangle(column * cell_pt, row * cell_pt, cell_pt, cell_pt) for row, column in cells
    )
    rule = mix(palette.dark, WHITE, 0.6)
    items: list[Item] = [Path(sum(squares, ()), WHITE, rule, max(0.8, 0.022 * cell_pt))]

    def off_diagonal(cell: Cell) -> float:
        return abs((cell[0] - top + 0.5) / rows - (cell[1] - left + 0.5) / columns)

    # Tiles along the diagonal spread the color over the card, and leave both corners to solve.
    in_view = [each for each in sheet.shown.tiling if all(cell in cells for cell in each)]
    in_view.sort(key=lambda each: sum(map(off_diagonal, each)))
    inks = dict.fromkeys(cells, palette.dark)
    painted: dict[Cell, Color] = {}
    for placement in sorted(in_view[: round(FOUND_SHARE * len(cells) / 2)]):
        beside = [painted.get(near) for cell in placement for near in board.shape.neighbors(cell)]
        used = list(painted.values())
        color = min(palette.tiles, key=lambda each: (beside.count(each), used.count(each)))
        painted.update(dict.fromkeys(placement, color))
        outline = tile_shape(cell_pt, is_upright(placement), 0.065 * cell_pt)
        fill = WHITE if has_pictures(sheet) else color
        items.append(
            Path(moved(outline, *joint(placement, cell_pt)), fill, color, max(1, 0.1 * cell_pt))
        )
        inks.update(dict.fromkeys(placement, palette.lettering_on(fill)))
    marks = {
        (value, ink): _heavy_face(sheet, value, cell_pt, ink)
        for value, ink in {(cells[cell], inks[cell]) for cell in cells}
    }
    for (row, column), value in cells.items():
        mark = marks[value, inks[row, column]]
        items.append(Use(mark, (column + 0.5) * cell_pt, (row + 0.5) * cell_pt))
    return (Group(tuple(items), matrix=turned(0, -left * cell_pt, -top * cell_pt)),)


def _heavy_face(sheet: Sheet, value: int, cell_pt: float, ink: Color) -> Figure:
    """Characters are thickened, since the weight that suits a page fades in a thumbnail."""
    items = face(sheet, value, cell_pt, ink)
    if sheet.faces.characters:
        items = tuple(
            replace(item, stroke=ink, width_pt=max(0.8, 0.028 * cell_pt))
            if isinstance(item, Path)
            else item
            for item in items
        )
    return Figure(cell_pt, cell_pt, items, centered=True)


def _chain(sheet: Sheet, rows: int, columns: int, cell_pt: float) -> list[Lying]:
    """A line of play that winds downward, with an empty row between its runs."""
    path: list[Cell] = []
    for row in range(0, rows, 2):
        run = range(columns - 1, -1, -1) if row % 4 else range(columns)
        path += [(row, column) for column in run]
        if row + 1 < rows:
            path.append((row + 1, run[-1]))
    headings = {(0, 1): 0, (1, 0): 90, (0, -1): 180}
    tiles = []
    for first, second, tile, color in zip(
        path[::2], path[1::2], chained(sheet), cycle(sheet.palette.tiles), strict=False
    ):
        x, y = joint((first, second), cell_pt)
        heading = headings[second[0] - first[0], second[1] - first[1]]
        tiles.append(Lying(tile, x, y, heading, color))
    return tiles
