"""Winding chain: a large title on paper, and a line of play that snakes across a disc."""

from collections.abc import Iterator
from itertools import count, cycle
from math import atan2, cos, degrees, radians, sin

from apps.covers.back import back
from apps.covers.dominoes import Lying, chained, shadows, solids
from apps.covers.headline import Room, headline
from apps.covers.palettes import PAPER
from apps.covers.props import badge_radius_pt, count_badge, filled
from apps.covers.sheet import Sheet
from apps.covers.spine import spine
from apps.figures.model import Group, Item, Path
from apps.figures.outlines import circle
from apps.typesetting.layout.box import Box

TILT = -12
# How many cells long each run of the chain is; it turns again off the edge of the sheet.
RUN = 15


def draw(sheet: Sheet) -> tuple[Item, ...]:
    palette, unit, room = sheet.palette.on_paper, sheet.unit, sheet.within(sheet.front)
    if sheet.is_wide:
        space = Room(0.5 * room.width_pt, 0.85 * room.height_pt, room.height_pt, align=0)
    else:
        space = Room(room.width_pt, 0.5 * room.height_pt, 0.75 * room.height_pt, align=0)
    words = headline(sheet, palette, space, signed=True)
    left_pt, top_pt = room.left_pt, room.top_pt + words.height_pt + 4 * unit
    if sheet.is_wide:
        left_pt, top_pt = room.left_pt + space.width_pt + 4 * unit, sheet.front.top_pt + 5 * unit
    art = Box(left_pt, top_pt, sheet.front.right_pt - left_pt, sheet.front.bottom_pt - top_pt)

    radius_pt = 0.66 * art.width_pt
    disc = circle(art.left_pt + radius_pt, art.top_pt + radius_pt, radius_pt)
    cell_pt = max(11 * unit, min(art.width_pt / 6.4, art.height_pt / 4.6))
    badge_pt = badge_radius_pt(sheet) if sheet.spec.cover.count_badge else 0
    tiles = list(_winding(sheet, art.moved(0, 0.35 * badge_pt), cell_pt))
    return (
        filled(sheet.flood, PAPER),
        *shadows(tiles, cell_pt, palette.shadow_on(PAPER)),
        Path(disc, sheet.palette.ground),
        Group(shadows(tiles, cell_pt, palette.shadow_on(sheet.palette.ground)), clip=disc),
        *solids(sheet, tiles, cell_pt),
        *count_badge(sheet, art.left_pt + badge_pt, art.top_pt + badge_pt, palette.vivid, PAPER),
        words.at(room.left_pt, room.top_pt),
        *spine(sheet, palette),
        *back(sheet, palette),
    )


def _winding(sheet: Sheet, art: Box, cell_pt: float) -> Iterator[Lying]:
    """Tiles along a path of cells that enters from the right and doubles back at the left."""
    along, across = cos(radians(TILT)), sin(radians(TILT))
    # The top run climbs to the right, and must stay under the words all the way.
    start_x, start_y = (
        art.left_pt + 0.4 * cell_pt,
        art.top_pt + 0.7 * cell_pt - across * art.width_pt,
    )
    cells, colors = _path(), cycle(sheet.palette.tiles)
    for tile, color in zip(chained(sheet), colors, strict=False):
        (column, row), (next_column, next_row) = next(cells), next(cells)
        right_pt, down_pt = (column + next_column) * cell_pt / 2, (row + next_row) * cell_pt / 2
        if start_y + down_pt + across * art.width_pt > sheet.whole.bottom_pt + 2 * cell_pt:
            return
        x, y = (
            start_x + along * right_pt - across * down_pt,
            start_y + across * right_pt + along * down_pt,
        )
        if x < sheet.whole.right_pt + cell_pt and y < sheet.whole.bottom_pt + cell_pt:
            heading = degrees(atan2(next_row - row, next_column - column))
            yield Lying(tile, x, y, TILT + heading, color)


def _path() -> Iterator[tuple[int, int]]:
    for row in count(0, 2):
        columns = range(RUN) if row % 4 else range(RUN - 1, -1, -1)
        yield from ((column, row) for column in columns)
        yield columns[-1], row + 1
