"""The spine's words, from top to bottom, where the printer allows them and they fit."""

from apps import house
from apps.covers.claims import volume
from apps.covers.palettes import Palette
from apps.covers.sheet import Sheet, box_of
from apps.figures.fonts import Font, shape
from apps.figures.model import Group, Item, Text, points_of, turned
from apps.figures.outlines import glyph_outline
from apps.typesetting.plan.model import Plan

LARGEST_PT = 26
END_PT = 14
# The author and volume are set this much smaller than the title, and this many ems from it.
SMALLER, GAP_EM = 0.72, 2


def has_spine_text(plan: Plan) -> bool:
    sheet = Sheet.of(plan, None)
    return bool(spine(sheet, sheet.palette))


def least_spine_type_pt(plan: Plan) -> float:
    if plan.spec.cover.small_spine_text:
        return max(house.LEAST_TYPE_PT, plan.format.rules.least_type_pt)
    return plan.design.least_type_pt


def spine(sheet: Sheet, palette: Palette) -> tuple[Item, ...]:
    """A large-print book's is in large print too, wherever that fits."""
    in_books_type = _lettered(sheet, palette, sheet.plan.design.least_type_pt)
    return in_books_type or _lettered(sheet, palette, least_spine_type_pt(sheet.plan))


def _lettered(sheet: Sheet, palette: Palette, least_pt: float) -> tuple[Item, ...]:
    """The title, with the volume and the author if there is room for them too."""
    if sheet.geometry.spine_safe is None:
        return ()
    box, spec, fonts = box_of(sheet.geometry.spine_safe), sheet.spec, sheet.type
    length_pt = box.height_pt - 2 * END_PT
    both = "  ·  ".join(filter(None, (volume(sheet.plan), spec.author)))
    for rest in dict.fromkeys((both, volume(sheet.plan), "")):
        above, below = _reach((spec.title, fonts.title), (rest, fonts.label))
        title_em, rest_em = fonts.title.width(spec.title, 1), fonts.label.width(rest, 1)
        if rest:
            rest_em += GAP_EM
        # A thick spine looks better with some air beside the words.
        across_pt = min(box.width_pt / (above + below), max(least_pt + 2, 0.7 * box.width_pt))
        size_pt = min(LARGEST_PT, across_pt, length_pt / (title_em + SMALLER * rest_em))
        rest_pt = max(least_pt + 0.01, SMALLER * size_pt)
        if size_pt <= least_pt or title_em * size_pt + rest_em * rest_pt > length_pt + 0.01:
            continue
        baseline = (above - below) / 2 * size_pt
        lift = (size_pt - rest_pt) * fonts.title.cap_height / 2
        texts = [Text(0, baseline, spec.title, fonts.title, size_pt, palette.ink)]
        if rest:
            texts.append(
                Text(length_pt, baseline - lift, rest, fonts.label, rest_pt, palette.accent, 1)
            )
        middle_pt = box.left_pt + box.width_pt / 2
        return (Group(tuple(texts), matrix=turned(90, middle_pt, box.top_pt + END_PT)),)
    return ()


def _reach(*lines: tuple[str, Font]) -> tuple[float, float]:
    """How far the ink goes above and below the baseline, in ems: at least a whole em in all."""
    heights = [
        y - glyph.rise
        for text, font in lines
        for glyph in set(shape(text, font))
        for segment in glyph_outline(glyph.font, glyph.number)
        for _, y in points_of(segment)
    ]
    return -min([-0.78, *heights]), max([0.22, *heights])
