"""The things that lie about on a cover: a card, a pencil and the count badge."""

from apps.covers.lettering import Block
from apps.covers.sheet import Sheet
from apps.figures.model import WHITE, Color, Group, Item, Path, mix, turned
from apps.figures.outlines import circle, moved, polygon, rectangle, star
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import TypeStyle

WOOD, STEEL, RUBBER = "#f1d3a4", "#b9c0c9", "#f08f95"


def filled(box: Box, color: Color, radius_pt: float = 0) -> Path:
    return Path(rectangle(box.left_pt, box.top_pt, box.width_pt, box.height_pt, radius_pt), color)


def card(sheet: Sheet, box: Box, color: Color, on: Color, radius: float = 2) -> tuple[Item, ...]:
    shadow = box.moved(0.7 * sheet.unit, 1.2 * sheet.unit)
    return (
        filled(shadow, sheet.palette.shadow_on(on), radius * sheet.unit),
        filled(box, color, radius * sheet.unit),
    )


def pencil(sheet: Sheet, x: float, y: float, length_pt: float, degrees: float) -> Item:
    """A pencil with its point at (x, y)."""
    paint, dark = sheet.palette.tiles[1], sheet.palette.dark
    pieces = (
        (rectangle(88, -3.6, 12, 7.2, 2), RUBBER),
        (polygon((0, 0), (15, -3.6), (15, 3.6)), WOOD),
        (polygon((0, 0), (5, -1.2), (5, 1.2)), dark),
        (rectangle(14.5, -3.6, 72, 7.2), paint),
        (rectangle(14.5, -3.6, 72, 2.2), mix(paint, WHITE, 0.3)),
        (rectangle(14.5, 1.4, 72, 2.2), mix(paint, dark, 0.25)),
        (rectangle(85, -3.8, 8, 7.6, 0.6), STEEL),
    )
    items = tuple(Path(moved(outline, scale=length_pt / 100), color) for outline, color in pieces)
    return Group(items, matrix=turned(degrees, x, y))


def badge_radius_pt(sheet: Sheet) -> float:
    return max(11.5 * sheet.unit, 3 * sheet.least_type_pt)


def count_badge(
    sheet: Sheet, x: float, y: float, color: Color, rim: Color = ""
) -> tuple[Item, ...]:
    """A seal with the number of puzzles, as near (x, y) as the margins allow."""
    if not sheet.spec.cover.count_badge:
        return ()
    radius, ink = badge_radius_pt(sheet), sheet.palette.lettering_on(color)
    room = sheet.within(sheet.front).inset(0.8 * radius, 0.8 * radius)
    x, y = min(max(x, room.left_pt), room.right_pt), min(max(y, room.top_pt), room.bottom_pt)
    count = len(sheet.plan.places)
    size_pt = min(0.85 * radius, 1.25 * radius / sheet.type.title.width(str(count), 1))
    figure = Block(TypeStyle("count", sheet.type.title, size_pt, 0.84, align=0.5), (str(count),))
    size_pt = max(sheet.least_type_pt, 0.29 * radius)
    word = sheet.plan.design.wording.say("cover_badge", count)
    noun = Block(TypeStyle("noun", sheet.type.label, size_pt, 1.1, align=0.5), (word,))
    if "cover_badge" in sheet.spec.wording and noun.style.width_pt(word) > 1.45 * radius:
        raise Refusal("The badge has room for one short word.")
    top_pt, middle = -(figure.height_pt + noun.height_pt) / 2, Box(0, 0, 0, 0)
    edge = mix(color, sheet.palette.dark, 0.35)
    seal = star(0, 0, 28, 0.96 * radius, 0.9 * radius)
    items = (
        Path(seal, rim, rim, 0.24 * radius)
        if rim
        else Path(moved(seal, 0.03 * radius, 0.06 * radius), edge, edge, 0.08 * radius),
        Path(seal, color, color, 0.08 * radius),
        Path(circle(0, 0, 0.82 * radius), stroke=ink, width_pt=max(0.8, 0.018 * radius)),
        *figure.draw(middle, top_pt, ink),
        *noun.draw(middle, top_pt + figure.height_pt, ink),
    )
    return (Group(items, matrix=turned(8, x, y)),)
