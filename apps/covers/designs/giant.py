"""Giant domino: one tile fills the front, with the title on one half and a puzzle on the other."""

from apps.covers.back import back
from apps.covers.designs.closeup import closeup
from apps.covers.designs.foot import foot, foot_top_pt
from apps.covers.dominoes import BRASS
from apps.covers.headline import Room, headline
from apps.covers.palettes import PAPER
from apps.covers.props import filled
from apps.covers.sheet import Sheet
from apps.covers.spine import spine
from apps.figures.model import Color, Item, Path, mix
from apps.figures.outlines import circle, line
from apps.typesetting.layout.box import Box


def draw(sheet: Sheet) -> tuple[Item, ...]:
    palette, unit, room = sheet.palette, sheet.unit, sheet.within(sheet.front)
    tile = room.band(room.top_pt, foot_top_pt(sheet) - room.top_pt - 2 * unit).inset(-unit, -unit)
    inside = tile.inset(4 * unit, 4.5 * unit)
    if sheet.is_wide:
        half = inside.holding(inside.width_pt / 2 - 4 * unit, inside.height_pt, 0)
        space = Room(half.width_pt, 0.78 * half.height_pt, 0.85 * half.height_pt, bold=True)
    else:
        space = Room(inside.width_pt, 0.52 * inside.height_pt, 0.68 * inside.height_pt, bold=True)
    words = headline(sheet, palette.on_paper, space)
    if sheet.is_wide:
        art = inside.holding(half.width_pt, inside.height_pt, 1)
        bar = inside.holding(0, inside.height_pt)
    else:
        half = inside.band(inside.top_pt, max(words.height_pt, 0.44 * inside.height_pt))
        bar = inside.band(half.bottom_pt + 4 * unit, 0)
        art = inside.band(bar.top_pt + 4 * unit, inside.bottom_pt - bar.top_pt - 3 * unit)
    divider = line((bar.left_pt, bar.top_pt), (bar.right_pt, bar.bottom_pt))
    pin, side = bar.holding(0, 0), mix(PAPER, palette.dark, 0.28)
    return (
        filled(sheet.flood, palette.ground),
        filled(tile.moved(1.8 * unit, 3 * unit), palette.shadow_on(palette.ground), 9 * unit),
        filled(tile.moved(0.7 * unit, 1.7 * unit), side, 9 * unit),
        # An edge all round keeps the tile in sight on a pale ground.
        filled(tile.inset(-0.4 * unit, -0.4 * unit), side, 9.4 * unit),
        filled(tile, PAPER, 9 * unit),
        Path(divider, stroke=palette.dark, width_pt=1.5 * unit),
        Path(circle(pin.left_pt, pin.top_pt, 2.6 * unit), BRASS, PAPER, 0.8 * unit),
        *_pips(half, mix(PAPER, BRASS, 0.17)),
        words.at(half.left_pt, half.holding(0, words.height_pt).top_pt),
        closeup(sheet, art, PAPER),
        *foot(sheet, PAPER),
        *spine(sheet, palette),
        *back(sheet, palette),
    )


def _pips(half: Box, color: Color) -> list[Item]:
    """A faint five behind the title, by which the tile is known for a domino."""
    radius_pt = 0.17 * min(half.width_pt, half.height_pt)
    reach = half.inset(max(radius_pt, 0.22 * half.width_pt), radius_pt)
    places = (reach.holding(0, 0, *at) for at in ((0, 0), (1, 0), (0.5, 0.5), (0, 1), (1, 1)))
    return [Path(circle(at.left_pt, at.top_pt, radius_pt), color) for at in places]
