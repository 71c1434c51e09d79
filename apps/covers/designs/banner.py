"""Bright banner: the title on a slanting band of the accent color, over a burst and a puzzle."""

from dataclasses import replace
from math import hypot

from apps.covers.back import back
from apps.covers.designs.closeup import closeup
from apps.covers.designs.foot import foot, foot_top_pt
from apps.covers.headline import Room, headline
from apps.covers.palettes import Palette, contrast
from apps.covers.props import filled
from apps.covers.sheet import Sheet
from apps.covers.spine import spine
from apps.figures.model import WHITE, Group, Item, Path, mix
from apps.figures.outlines import polygon, ring_points
from apps.typesetting.layout.box import Box

# How far the band climbs for each point that it runs to the right, and the same as an angle.
SLOPE, TILT = 0.07, -4
RAYS = 18


def draw(sheet: Sheet) -> tuple[Item, ...]:
    palette, unit, room = sheet.palette, sheet.unit, sheet.within(sheet.front)
    width_pt = room.width_pt * (0.52 if sheet.is_wide else 1)
    foot_pt = foot_top_pt(sheet)
    rise_pt, padding_pt = SLOPE * width_pt, 3.5 * unit
    free_pt = foot_pt - room.top_pt - rise_pt - padding_pt
    shares = (0.75, 0.85) if sheet.is_wide else (0.53, 0.7)
    space = Room(width_pt - 2 * unit, shares[0] * free_pt, shares[1] * free_pt, bold=True)
    words = headline(sheet, _on_band(palette), space)
    top_pt = room.top_pt + rise_pt
    if sheet.is_wide:
        top_pt += 0.3 * (free_pt - words.height_pt)
        art = room.holding(0.44 * room.width_pt, 0.85 * (foot_pt - room.top_pt), 1, 0.2)
    else:
        art_top_pt = top_pt + words.height_pt + padding_pt + 2 * unit
        art = room.band(art_top_pt, foot_pt - art_top_pt - 1.5 * unit).inset(unit, 0)
    # The band stops short of the fold, which shifts, and runs off the outer edge.
    left_pt = sheet.front.left_pt + 3.5 * unit - room.left_pt
    length_pt = width_pt + 2 * unit - left_pt if sheet.is_wide else sheet.whole.width_pt
    band = Box(left_pt, -padding_pt, length_pt, words.height_pt + 2 * padding_pt)
    lettered = (
        filled(band.moved(unit, 1.6 * unit), palette.shadow_on(palette.ground), 3 * unit),
        filled(band, palette.accent, 3 * unit),
        words.at(2 * unit, 0),
    )
    # Slanting alone would bring the least type under its size, measured square to its line.
    slant = (1, -SLOPE, 0, hypot(1, SLOPE), room.left_pt, top_pt)
    return (
        filled(sheet.flood, palette.ground),
        _burst(sheet, art),
        Group(lettered, matrix=slant),
        closeup(sheet, art, palette.ground, TILT),
        *foot(sheet, WHITE),
        *spine(sheet, palette),
        *back(sheet, palette),
    )


def _on_band(palette: Palette) -> Palette:
    ink = palette.lettering_on(palette.accent)
    second = palette.ground if contrast(palette.ground, palette.accent) > 3 else ink
    return replace(palette, ground=palette.accent, ink=ink, accent=second)


def _burst(sheet: Sheet, art: Box) -> Path:
    """Rays in a shade of the ground, faint enough to cross the folds."""
    middle, palette = art.holding(0, 0), sheet.palette
    center = (middle.left_pt, middle.top_pt)
    ends = ring_points(*center, 2 * RAYS, sheet.whole.width_pt + sheet.whole.height_pt)
    rays = (polygon(center, *ends[index : index + 2]) for index in range(0, 2 * RAYS, 2))
    return Path(sum(rays, ()), mix(palette.ground, WHITE, 0.07 if palette.is_dark else 0.24))
