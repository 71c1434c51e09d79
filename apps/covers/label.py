"""A paper label with the book's name, for a front that is too busy to letter directly."""

from apps.covers.headline import Room, headline
from apps.covers.palettes import PAPER
from apps.covers.props import badge_radius_pt, card, count_badge
from apps.covers.sheet import Sheet
from apps.figures.model import Figure, Item, Path
from apps.figures.outlines import rectangle
from apps.typesetting.layout.box import Box

PADDING = 6.5


def label_box(sheet: Sheet, down: float) -> tuple[Figure, Box]:
    """The words and the label that holds them, with the share `down` of spare room above it."""
    room, padding_pt = sheet.within(sheet.front), PADDING * sheet.unit
    width_pt = min(room.width_pt, (96 if sheet.spec.print.large_print else 82) * sheet.unit)
    # The badge hangs from the label's lower edge.
    hung_pt = 1.5 * badge_radius_pt(sheet) if sheet.spec.cover.count_badge else 0
    limit_pt = room.height_pt - 2 * padding_pt - hung_pt
    space = Room(width_pt - 2 * padding_pt, min(limit_pt, 0.46 * room.height_pt), limit_pt)
    words = headline(sheet, sheet.palette.on_paper, space, signed=True)
    above_badge = room.band(room.top_pt, room.height_pt - hung_pt)
    return words, above_badge.holding(width_pt, words.height_pt + 2 * padding_pt, down=down)


def label(sheet: Sheet, words: Figure, box: Box) -> tuple[Item, ...]:
    palette, unit = sheet.palette, sheet.unit
    rule = box.inset(1.8 * unit, 1.8 * unit)
    outline = rectangle(rule.left_pt, rule.top_pt, rule.width_pt, rule.height_pt, 3.2 * unit)
    radius_pt = badge_radius_pt(sheet)
    badge_at = (box.right_pt - 1.2 * radius_pt, box.bottom_pt + radius_pt - 0.8 * PADDING * unit)
    return (
        *card(sheet, box, PAPER, palette.dark, radius=5),
        Path(outline, stroke=palette.dark, width_pt=0.4 * unit),
        words.at(box.left_pt + PADDING * unit, box.top_pt + PADDING * unit),
        *count_badge(sheet, *badge_at, palette.vivid, PAPER),
    )
