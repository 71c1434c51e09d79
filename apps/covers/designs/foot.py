"""The foot of a bold front: the author, between the count and the volume in its corners."""

from apps.covers.designs.roundel import roundel, roundel_radius_pt
from apps.covers.headline import byline
from apps.covers.lettering import Block
from apps.covers.props import badge_radius_pt, count_badge
from apps.covers.sheet import Sheet
from apps.figures.model import Color, Item


def foot(sheet: Sheet, rim: Color) -> tuple[Item, ...]:
    palette, room, author = sheet.palette, sheet.within(sheet.front), _author(sheet)
    return (
        *count_badge(sheet, room.left_pt, room.bottom_pt, palette.accent, rim),
        *roundel(sheet, room.right_pt, room.bottom_pt, palette.vivid, rim),
        *author.draw(room, room.bottom_pt - author.height_pt, palette.ink),
    )


def foot_top_pt(sheet: Sheet) -> float:
    """Where the art should end. The seals overlap it a little, and the author never does."""
    depth_pt = max(_author(sheet).height_pt + 3 * sheet.unit, 0.35 * _seal_pt(sheet))
    return sheet.within(sheet.front).bottom_pt - depth_pt


def _seal_pt(sheet: Sheet) -> float:
    """How far the larger seal reaches in from its corner."""
    count_pt = badge_radius_pt(sheet) if sheet.spec.cover.count_badge else 0
    return 1.9 * max(count_pt, roundel_radius_pt(sheet))


def _author(sheet: Sheet) -> Block:
    width_pt = sheet.within(sheet.front).width_pt
    return byline(sheet, max(width_pt - 2 * _seal_pt(sheet), 0.2 * width_pt))
