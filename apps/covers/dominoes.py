"""Dominoes as solid things, with thickness and a shadow, and as a pattern for the ground."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from apps.covers.palettes import PAPER
from apps.covers.sheet import Sheet
from apps.figures.board import tile_shape
from apps.figures.faces.numbers import Numbers
from apps.figures.faces.pips import Pips, pips
from apps.figures.fonts import shape
from apps.figures.model import (
    WHITE,
    Color,
    Figure,
    Group,
    Item,
    Path,
    Segments,
    Text,
    Use,
    mix,
    turned,
)
from apps.figures.outlines import circle, glyph_outline, line, moved

BRASS = "#d9a441"


@dataclass(frozen=True)
class Lying:
    """A tile on the table: its middle, and the clockwise angle from first face to second."""

    tile: tuple[int, int]
    x: float
    y: float
    degrees: float
    color: Color = PAPER


def face(sheet: Sheet, value: int, cell_pt: float, ink: Color) -> tuple[Item, ...]:
    """A face of the book in color. Characters are outlines, since art may run off the edge."""
    faces = replace(sheet.faces, color=True, least_type_pt=0)
    if isinstance(faces, Pips):
        return pips(value, cell_pt, ink)
    mark = faces.mark(value, sheet.size, min(cell_pt, faces.sharp_cell_pt(sheet.size)))
    if not isinstance(mark, Text):
        return (mark,)
    glyphs, size_pt = shape(mark.text, mark.font, False), 1.08 * mark.size_pt
    x = -size_pt * sum(glyph.advance for glyph in glyphs) / 2
    outline: Segments = ()
    for glyph in glyphs:
        outline += moved(glyph_outline(glyph.font, glyph.number), x, 1.08 * mark.y, size_pt)
        x += glyph.advance * size_pt
    return (Path(outline, ink),)


def has_pictures(sheet: Sheet) -> bool:
    """Whether the faces have colors of their own, and so need white behind them."""
    return not sheet.faces.characters and not isinstance(sheet.faces, Pips)


def shadows(tiles: Iterable[Lying], cell_pt: float, color: Color) -> tuple[Item, ...]:
    body = (Path(tile_shape(cell_pt, False, 0.01 * cell_pt), color),)
    return tuple(
        Group(body, matrix=turned(each.degrees, each.x + 0.08 * cell_pt, each.y + 0.17 * cell_pt))
        for each in tiles
    )


def solids(sheet: Sheet, tiles: Sequence[Lying], cell_pt: float) -> tuple[Item, ...]:
    body = tile_shape(cell_pt, False, 0.02 * cell_pt)
    sides = (
        Group(
            (Path(body, mix(each.color, sheet.palette.dark, 0.3)),),
            matrix=turned(each.degrees, each.x + 0.02 * cell_pt, each.y + 0.075 * cell_pt),
        )
        for each in tiles
    )
    return (*sides, *(_top(sheet, each, body, cell_pt) for each in tiles))


def dominoes(sheet: Sheet, tiles: Sequence[Lying], cell_pt: float, on: Color) -> tuple[Item, ...]:
    return (*shadows(tiles, cell_pt, sheet.palette.shadow_on(on)), *solids(sheet, tiles, cell_pt))


def _top(sheet: Sheet, lying: Lying, body: Segments, cell_pt: float) -> Group:
    items: list[Item] = [Path(body, lying.color)]
    ink = rule = sheet.palette.lettering_on(lying.color)
    if has_pictures(sheet):
        items.append(Path(tile_shape(cell_pt, False, 0.075 * cell_pt), WHITE))
        rule = mix(lying.color, sheet.palette.dark, 0.15)
    # A short divider between characters would read as the letter I.
    reach_pt = (0.46 if sheet.faces.characters else 0.35) * cell_pt
    divider = line((0, -reach_pt), (0, reach_pt))
    rule = mix(lying.color, ink, 0.4) if sheet.faces.characters else rule
    items.append(Path(divider, stroke=rule, width_pt=max(1, 0.035 * cell_pt)))
    if lying.color == PAPER:
        items.append(Path(circle(0, 0, 0.05 * cell_pt), BRASS))
    # Letters and pictures take the quarter turn that leaves them nearest upright.
    upright = -90 * round(lying.degrees / 90)
    for value, x in zip(lying.tile, (-0.49 * cell_pt, 0.49 * cell_pt), strict=True):
        if isinstance(sheet.faces, Numbers | Pips):
            # Nobody knows a domino by its numerals.
            items.append(Group(pips(value, 1.08 * cell_pt, ink), matrix=turned(90, x)))
        else:
            items.append(Group(face(sheet, value, cell_pt, ink), matrix=turned(upright, x)))
    return Group(tuple(items), matrix=turned(lying.degrees, lying.x, lying.y))


def chained(sheet: Sheet) -> Iterator[tuple[int, int]]:
    """The book's tiles end to matching end, starting the set again whenever it blocks."""
    end, left = sheet.showy_tiles[0][0], list(sheet.showy_tiles)
    while True:
        if not any(end in tile for tile in left):
            left = list(sheet.showy_tiles)
        tile = next(tile for tile in left if end in tile)
        left.remove(tile)
        yield end, (end := sum(tile) - end)


def herringbone(sheet: Sheet) -> Item:
    """Tiles in a shade of the ground, over the whole sheet, so that no edge lies on a fold."""
    ground, cell_pt = sheet.palette.ground, 11 * sheet.unit
    tint = mix(ground, WHITE, 0.055 if sheet.palette.is_dark else 0.2)

    def part(tile: tuple[int, int]) -> Figure:
        halves = zip(tile, (-cell_pt / 2, cell_pt / 2), strict=True)
        spots = (Group(pips(value, cell_pt, ground), matrix=turned(90, x)) for value, x in halves)
        body = Path(tile_shape(cell_pt, False, 0.05 * cell_pt), tint)
        return Figure(2 * cell_pt, cell_pt, (body, *spots), centered=True)

    parts = cycle([part(tile) for tile in sheet.showy_tiles[:11]])
    step_pt = cell_pt * 2**0.5
    items = [
        Group(
            (Use(next(parts)),),
            matrix=turned(
                45 - 90 * (column % 2), column * step_pt, (row + column % 2 / 2) * step_pt
            ),
        )
        for column in range(int(sheet.whole.width_pt / step_pt) + 2)
        for row in range(-1, int(sheet.whole.height_pt / step_pt) + 2)
    ]
    return Group(tuple(items))
