"""Puzzle and pencil: one of the book's boards on a card, with its first tiles found."""

from itertools import cycle

from apps.covers.back import back
from apps.covers.dominoes import (
    Lying,
    chained,
    dominoes,
    face,
    has_pictures,
    herringbone,
)
from apps.covers.headline import Room, byline, headline
from apps.covers.palettes import PAPER
from apps.covers.props import badge_radius_pt, card, count_badge, filled, pencil
from apps.covers.sheet import Sheet
from apps.covers.spine import spine
from apps.dominosa.board import Board, Tiling
from apps.figures.board import Cell, faced_cells, is_upright, joint, tile_shape
from apps.figures.model import WHITE, Color, Figure, Group, Item, Path, Use, mix, turned
from apps.figures.outlines import moved, rectangle
from apps.typesetting.layout.box import Box

TILT = -5
# The share of the tiles that are shown found: enough to explain the game, not to spoil it.
FOUND_SHARE = 0.36
# A short chain, for a book with no boards: each tile's column, row and angle.
HOOK = (
    (1, 0.5, 0),
    (3, 0.5, 0),
    (5, 0.5, 0),
    (5.5, 2, 90),
    (4, 2.5, 180),
    (2, 2.5, 180),
    (0.5, 3, 90),
    (1, 4.5, 0),
    (3, 4.5, 0),
)


def draw(sheet: Sheet) -> tuple[Item, ...]:
    palette, unit, room = sheet.palette, sheet.unit, sheet.within(sheet.front)
    width_pt = room.width_pt * (0.46 if sheet.is_wide else 1)
    author = byline(sheet, width_pt)
    foot_pt = room.bottom_pt - author.height_pt
    if sheet.is_wide:
        words = headline(
            sheet, palette, Room(width_pt, 0.75 * room.height_pt, foot_pt - room.top_pt)
        )
        top_pt = (room.top_pt + foot_pt - words.height_pt) / 2
        art = room.holding(0.5 * room.width_pt, 0.86 * room.height_pt, 1)
    else:
        depths = (0.38 * room.height_pt, 0.7 * room.height_pt - author.height_pt)
        words = headline(sheet, palette, Room(width_pt, *depths))
        # A tall cover has more height than the card can use, and the title takes its share.
        spare_pt = foot_pt - room.top_pt - words.height_pt - 0.92 * room.width_pt
        top_pt = room.top_pt + max(0, 0.4 * spare_pt)
        art_top_pt = top_pt + words.height_pt + 4 * unit
        above_author_pt = 4 * unit if author.lines else 0
        art = room.band(art_top_pt, foot_pt - art_top_pt - above_author_pt)
    return (
        filled(sheet.flood, palette.ground),
        herringbone(sheet),
        *_still_life(sheet, art),
        words.at(room.left_pt, top_pt),
        *author.draw(Box(room.left_pt, 0, width_pt, 0), foot_pt, palette.ink),
        *spine(sheet, palette),
        *back(sheet, palette),
    )


def _still_life(sheet: Sheet, art: Box) -> tuple[Item, ...]:
    palette, board = sheet.palette, sheet.shown.board
    rows, columns = (board.rows, board.columns) if board else (5, 6)
    # The card's margin, and the corners that its tilt throws out, in cells.
    rim, swing = 0.045 * max(rows, columns), 0.08 * max(rows, columns)
    cell_pt = min(
        art.width_pt / (columns + 2 * rim + swing), art.height_pt / (rows + 2 * rim + swing)
    )
    grid = Box(0, 0, 0, 0).holding(columns * cell_pt, rows * cell_pt)
    paper = grid.inset(-rim * cell_pt, -rim * cell_pt)
    play = (
        _part_solved(sheet, board, sheet.shown.tiling, cell_pt) if board else _hook(sheet, cell_pt)
    )
    x, y = art.left_pt + art.width_pt / 2, art.top_pt + art.height_pt / 2
    items = (
        *card(sheet, paper, WHITE, palette.ground),
        Group(play, matrix=turned(0, grid.left_pt, grid.top_pt)),
    )
    placed = paper.moved(x, y)
    return (Group(items, matrix=turned(TILT, x, y)), *_props(sheet, art, placed))


def _props(sheet: Sheet, art: Box, paper: Box) -> tuple[Item, ...]:
    palette, side_pt = sheet.palette, max(paper.width_pt, paper.height_pt)
    tile_pt, radius_pt = 0.15 * side_pt, badge_radius_pt(sheet)
    left_pt = max(paper.left_pt - 0.15 * tile_pt, art.left_pt + 0.6 * tile_pt)
    loose = Lying(
        sheet.showy_tiles[0], left_pt, paper.bottom_pt - 0.7 * tile_pt, 62, palette.tiles[1]
    )
    point = (paper.left_pt + 0.68 * paper.width_pt, paper.top_pt + 0.66 * paper.height_pt)
    badge_y = max(paper.top_pt + 6 * sheet.unit, art.top_pt + 0.85 * radius_pt)
    return (
        *dominoes(sheet, [loose] if sheet.shown.board else [], tile_pt, palette.ground),
        pencil(sheet, *point, min(0.52 * side_pt, 0.6 * paper.height_pt), 42),
        *count_badge(sheet, paper.right_pt + sheet.unit, badge_y, palette.accent),
    )


def _part_solved(sheet: Sheet, board: Board, tiling: Tiling, cell_pt: float) -> tuple[Item, ...]:
    palette, cells = sheet.palette, faced_cells(board)
    squares = (
        rectangle(column * cell_pt, row * cell_pt, cell_pt, cell_pt) for row, column in cells
    )
    rule = mix(palette.dark, WHITE, 0.62)
    items: list[Item] = [Path(sum(squares, ()), stroke=rule, width_pt=max(0.8, 0.02 * cell_pt))]
    from_corner = sorted(tiling, key=lambda each: sum(joint(each, 1)))
    found = from_corner[: round(FOUND_SHARE * len(from_corner))]
    inks = dict.fromkeys(cells, palette.dark)
    painted: dict[Cell, Color] = {}
    for placement in found:
        beside = [painted.get(near) for cell in placement for near in board.shape.neighbors(cell)]
        color = min(palette.tiles, key=beside.count)
        painted.update(dict.fromkeys(placement, color))
        outline = tile_shape(cell_pt, is_upright(placement), 0.07 * cell_pt)
        fill = WHITE if has_pictures(sheet) else color
        items.append(
            Path(moved(outline, *joint(placement, cell_pt)), fill, color, max(1, 0.07 * cell_pt))
        )
        inks.update(dict.fromkeys(placement, palette.lettering_on(fill)))
    marks = {
        (value, ink): Figure(cell_pt, cell_pt, face(sheet, value, cell_pt, ink), centered=True)
        for value, ink in {(cells[cell], inks[cell]) for cell in cells}
    }
    for (row, column), value in cells.items():
        mark = marks[value, inks[row, column]]
        items.append(Use(mark, (column + 0.5) * cell_pt, (row + 0.5) * cell_pt))
    return tuple(items)


def _hook(sheet: Sheet, cell_pt: float) -> tuple[Item, ...]:
    tiles = [
        Lying(tile, column * cell_pt, row * cell_pt, degrees, color)
        for (column, row, degrees), tile, color in zip(
            HOOK, chained(sheet), cycle(sheet.palette.tiles)
        )
    ]
    return dominoes(sheet, tiles, cell_pt, PAPER)
