"""The words on the front: tags, title, subtitle and author."""

from dataclasses import dataclass

from apps.covers import claims
from apps.covers.lettering import Block, fitted, fitted_tightly
from apps.covers.palettes import Palette
from apps.covers.sheet import Sheet
from apps.figures.model import Figure, Item, Path
from apps.figures.outlines import rectangle
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import TypeStyle
from apps.wording.sentences import TIE


@dataclass(frozen=True)
class Room:
    """`depth_pt` is what the words should take, and `limit_pt` the most that they may.

    A `bold` design lets a short title grow larger, and shows the volume on a seal of its own.
    """

    width_pt: float
    depth_pt: float
    limit_pt: float
    align: float = 0.5
    bold: bool = False


def headline(sheet: Sheet, palette: Palette, room: Room, signed: bool = False) -> Figure:
    """The tags, title and subtitle as one figure; and, if `signed`, the author below them."""
    spec, unit, least_pt = sheet.spec, sheet.unit, sheet.least_type_pt
    box = Box(0, 0, room.width_pt, 0)
    tags, top_pt = _tags(sheet, palette, room)
    author = byline(sheet, room.width_pt, room.align)
    largest_pt = (44 if room.bold else 28) * unit
    large = TypeStyle("title", sheet.type.title, largest_pt, 1.02, align=room.align)
    name = sheet.plan.design.wording.say("game_name")
    # The subtitle shrinks until a long title stands clearly above it.
    for size in (5, 4.4, 3.9, 3.4):
        style = TypeStyle("subtitle", sheet.type.subtitle, size * unit, 1.2, align=room.align)
        subtitle = fitted_tightly(
            spec.subtitle, style, room.width_pt, 0.27 * room.depth_pt, least_pt, 1
        )
        below = [(subtitle, 2 * unit)] if subtitle.lines else []
        if signed and author.lines:
            below.append((author, 3 * unit))
        left_pt = room.depth_pt - top_pt - sum(block.height_pt + gap for block, gap in below)
        title = _title(
            spec.title, name, large, room.width_pt, left_pt, max(least_pt, subtitle.style.size_pt)
        )
        if title.style.size_pt >= 1.9 * subtitle.style.size_pt:
            break
    items = [*tags, *title.draw(box, top_pt, palette.ink, palette.accent)]
    top_pt += title.height_pt + 0.06 * title.style.size_pt
    for block, gap in below:
        items += block.draw(box, top_pt + gap, palette.ink)
        top_pt += gap + block.height_pt
    if top_pt > room.limit_pt:
        raise Refusal(
            f"The title, subtitle and author do not fit this cover in {least_pt:g} pt type. "
            "Shorten them, or choose a larger trim size.",
            "subtitle" if len(spec.subtitle) > len(spec.title) else "title",
        )
    return Figure(room.width_pt, top_pt, tuple(items))


def _title(
    text: str, game_name: str, style: TypeStyle, width_pt: float, height_pt: float, least_pt: float
) -> Block:
    """The game's name stays on one line, unless that would shrink the title much."""
    tied_name = game_name.replace(" ", TIE)
    free, joined = (
        fitted_tightly(each, style, width_pt, height_pt, least_pt, 2)
        for each in (text, text.replace(game_name, tied_name))
    )
    is_whole = any(tied_name in line for line in joined.lines)
    is_as_good = joined.style.size_pt > 0.8 * free.style.size_pt and joined.height_pt <= height_pt
    return joined if is_whole and is_as_good else free


def byline(sheet: Sheet, width_pt: float, align: float = 0.5) -> Block:
    style = TypeStyle("author", sheet.type.label, 4.2 * sheet.unit, 1.2, 0.04, align)
    return fitted(sheet.spec.author, style, width_pt, 8 * sheet.unit, sheet.least_type_pt)


def _tags(sheet: Sheet, palette: Palette, room: Room) -> tuple[list[Item], float]:
    """A row of lozenges, or a column where a row is too long, and the depth that they take."""
    size_pt = max(sheet.least_type_pt, (4.4 if sheet.spec.print.large_print else 3.2) * sheet.unit)
    style = TypeStyle("tag", sheet.type.label, size_pt, 1.65, 0.09, 0.5)
    tags = claims.tags(sheet.plan, with_volume=not room.bold)
    widths = {tag: style.width_pt(tag) + 1.6 * size_pt for tag in tags}
    gap_pt = 0.5 * size_pt
    fits = sum(widths.values()) + gap_pt <= room.width_pt
    items: list[Item] = []
    top_pt = 0.0
    for row in [list(widths)] if fits and widths else [[tag] for tag in widths]:
        spare_pt = room.width_pt + gap_pt - sum(widths[tag] + gap_pt for tag in row)
        left_pt = room.align * spare_pt
        for tag in row:
            color = palette.ink if items else palette.accent
            box = Box(left_pt, top_pt, widths[tag], style.line_pt)
            outline = rectangle(left_pt, top_pt, box.width_pt, box.height_pt, box.height_pt / 2)
            items.append(Path(outline, color))
            items += Block(style, (tag,)).draw(box, top_pt, palette.lettering_on(color))
            left_pt += widths[tag] + gap_pt
        top_pt += style.line_pt + gap_pt
    return items, top_pt + sheet.unit if items else top_pt
