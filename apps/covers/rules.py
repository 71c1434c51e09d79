"""What a cover's settings must keep to, whatever its design and size."""

from math import floor

from apps.book.cover import CoverSettings
from apps.book.spec import BookSpec
from apps.covers.palettes import ACCENT_CONTRAST, TEXT_CONTRAST, contrast, legible, palette_of
from apps.covers.words import place_of, spells
from apps.refusal import Refusal


def check_colors(cover: CoverSettings) -> None:
    palette = palette_of(cover)
    pairs = (("text", palette.ink, TEXT_CONTRAST), ("accent", palette.accent, ACCENT_CONTRAST))
    for name, color, least in pairs:
        if (found := contrast(color, palette.ground)) < least:
            better = legible(color, palette.ground, least)
            raise Refusal(
                f"The {name} color {color} is hard to read on the background {palette.ground}: "
                f"their contrast is {floor(10 * found) / 10:g} to 1, and it needs {least:g} to 1. "
                f"Use {better}, change the background, or leave the {name} color empty.",
                f"{name}_color",
                {f"{name}_color": better},
            )


def check_against_book(spec: BookSpec) -> None:
    cover = spec.cover
    if cover.title_lines and not spells(cover.title_lines, spec.title):
        raise Refusal(
            f"A cover must show the book's own title, and these lines do not read “{spec.title}”. "
            "Type the same words in the same order, or leave the lines empty.",
            "cover.title_lines",
            {"cover.title_lines": None},
        )
    if cover.big_word and place_of(cover.big_word, spec.title) is None:
        raise Refusal(
            f"“{cover.big_word}” is not in the title, “{spec.title}”. Choose one of its words, "
            "or leave the big word empty.",
            "cover.big_word",
            {"cover.big_word": None},
        )
    if cover.art_section and cover.art_section > len(spec.sections):
        raise Refusal(
            f"The book has no section {cover.art_section} for the cover's art to come from. "
            "Choose another, or leave it to be chosen for you.",
            "cover.art_section",
            {"cover.art_section": None},
        )
