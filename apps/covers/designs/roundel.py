"""The volume as a large numeral on a disc, to tell a series' books apart in a row of thumbnails."""

from apps.covers import claims
from apps.covers.lettering import Block
from apps.covers.sheet import Sheet
from apps.figures.model import Color, Group, Item, Path, turned
from apps.figures.outlines import circle
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import TypeStyle


def roundel_radius_pt(sheet: Sheet) -> float:
    """Nothing if the cover shows no volume. The disc grows to hold a long word for "Volume"."""
    if not claims.volume(sheet.plan):
        return 0
    before, _, after = _parts(sheet)
    widest_pt = max(_word_style(sheet).width_pt(word) for word in (before, after))
    return max(13 * sheet.unit, 0.72 * widest_pt)


def roundel(sheet: Sheet, x: float, y: float, color: Color, rim: Color) -> tuple[Item, ...]:
    """As near (x, y) as the margins allow."""
    radius = roundel_radius_pt(sheet)
    if not radius:
        return ()
    room = sheet.within(sheet.front).inset(0.8 * radius, 0.8 * radius)
    x, y = min(max(x, room.left_pt), room.right_pt), min(max(y, room.top_pt), room.bottom_pt)
    before, number, after = _parts(sheet)
    font, small = sheet.type.label, _word_style(sheet)
    share = 1 if before and after else 1.45
    size_pt = radius * min(share, 1.35 / font.width(number or "0", 1))
    large = TypeStyle("volume", font, size_pt, font.cap_height + 0.1, align=0.5)
    lines = ((small, before), (large, number), (small, after))
    blocks = [Block(style, (text,)) for style, text in lines if text]
    top_pt = -sum(block.height_pt for block in blocks) / 2
    items: list[Item] = [Path(circle(0, 0, radius), color, rim, 0.1 * radius)]
    for block in blocks:
        items += block.draw(Box(0, 0, 0, 0), top_pt, sheet.palette.lettering_on(color))
        top_pt += block.height_pt
    return (Group(tuple(items), matrix=turned(0, x, y)),)


def _parts(sheet: Sheet) -> tuple[str, str, str]:
    """The words before the number, the number, and the words after it."""
    before, number, after = claims.volume(sheet.plan).upper().partition(str(sheet.spec.volume))
    return before.strip(), number, after.strip()


def _word_style(sheet: Sheet) -> TypeStyle:
    size_pt = max(sheet.least_type_pt, 3.6 * sheet.unit)
    return TypeStyle("volume word", sheet.type.label, size_pt, 1.1, 0.04, 0.5)
