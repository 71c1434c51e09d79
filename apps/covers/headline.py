"""The words on the front: tags, title, subtitle and author."""

from dataclasses import dataclass, replace

from apps.covers import claims
from apps.covers.lettering import Block, fitted, fitted_tightly
from apps.covers.palettes import Palette
from apps.covers.sheet import Sheet
from apps.covers.title import fitted_title
from apps.figures.model import Figure, Item, Path
from apps.figures.outlines import rectangle
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import TypeStyle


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
    large = TypeStyle(
        "title", sheet.type.title, largest_pt, 1.02, align=room.align, language=sheet.spec.language
    )
    # The subtitle shrinks until a long title stands clearly above it.
    for size in (5, 4.4, 3.9, 3.4):
        style = TypeStyle(
            "subtitle",
            sheet.type.subtitle,
            size * unit,
            1.2,
            align=room.align,
            language=sheet.spec.language,
        )
        subtitle = fitted_tightly(
            spec.subtitle, style, room.width_pt, 0.27 * room.depth_pt, least_pt, 1
        )
        below = [(subtitle, 2 * unit)] if subtitle.lines else []
        if signed and author.lines:
            below.append((author, 3 * unit))
        left_pt = room.depth_pt - top_pt - sum(block.height_pt + gap for block, gap in below)
        title = fitted_title(
            sheet, large, room.width_pt, left_pt, max(least_pt, subtitle.style.size_pt)
        )
        if title.size_pt >= 1.9 * subtitle.style.size_pt:
            break
    items = [*tags, *title.draw(box, top_pt, palette.ink, palette.accent)]
    top_pt += title.height_pt + 0.06 * title.size_pt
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


def byline(sheet: Sheet, width_pt: float, align: float = 0.5) -> Block:
    style = TypeStyle(
        "author", sheet.type.label, 4.2 * sheet.unit, 1.2, 0.04, align, language=sheet.spec.language
    )
    return fitted(sheet.spec.author, style, width_pt, 8 * sheet.unit, sheet.least_type_pt)


def _tags(sheet: Sheet, palette: Palette, room: Room) -> tuple[list[Item], float]:
    """Lozenges, in as few rows as hold them, and the depth that they take."""
    style = _tag_style(sheet, room.width_pt)
    tags = claims.tags(sheet.plan, with_volume=not room.bold)
    widths = {tag: _lozenge_pt(tag, style) for tag in tags}
    gap_pt = 0.5 * style.size_pt
    rows: list[list[str]] = []
    for tag, width_pt in widths.items():
        if rows and sum(widths[each] + gap_pt for each in rows[-1]) + width_pt <= room.width_pt:
            rows[-1].append(tag)
        else:
            rows.append([tag])
    items: list[Item] = []
    top_pt = 0.0
    for row in rows:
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


def _tag_style(sheet: Sheet, width_pt: float) -> TypeStyle:
    """Smaller than usual only if the publisher's own badge needs it."""
    least_pt, badge = sheet.least_type_pt, sheet.spec.cover.badge
    size_pt = max(least_pt, (4.4 if sheet.spec.print.large_print else 3.2) * sheet.unit)
    style = TypeStyle("tag", sheet.type.label, size_pt, 1.65, 0.09, 0.5)
    fitting_pt = size_pt * width_pt / _lozenge_pt(badge, style)
    if fitting_pt < least_pt:
        raise Refusal(
            f"The badge does not fit this cover in {least_pt:g} pt type. Shorten it, or choose a "
            "larger trim size.",
            "cover.badge",
        )
    return replace(style, size_pt=min(size_pt, fitting_pt))


def _lozenge_pt(tag: str, style: TypeStyle) -> float:
    return style.width_pt(tag) + 1.6 * style.size_pt
