"""Trim sizes: the size of the page once it is cut."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from apps.refusal import Refusal

NAMED_TRIMS = {"letter": (8.5, 11), "a4": (8.27, 11.69)}

_NUMBER = r"(\d{1,3}(?:[.,]\d{1,6})?)"
_INCHES = r"(?:in\.?|inch|inches|[\"”″])?"
_SIZE = re.compile(rf"{_NUMBER}\s*{_INCHES}\s*(?:x|×|\*|by)\s*{_NUMBER}\s*{_INCHES}", re.ASCII)


@dataclass(frozen=True, order=True)
class Trim:
    width_in: float
    height_in: float

    @property
    def name(self) -> str:
        """The spelling in a book file."""
        return f"{self.width_in:g}x{self.height_in:g}"

    @property
    def label(self) -> str:
        known = [name for name, size in NAMED_TRIMS.items() if size == self.size_in]
        suffix = f" ({known[0].capitalize()})" if known else ""
        return f"{self.width_in:g} × {self.height_in:g} in{suffix}"

    @property
    def size_in(self) -> tuple[float, float]:
        return self.width_in, self.height_in

    def __str__(self) -> str:
        return self.name


LETTER = Trim(*NAMED_TRIMS["letter"])


def parse_trim(text: str) -> Trim:
    """Read "6x9", "8.5 × 11 in", "letter" or "a4"."""
    spelling = text.strip().lower().removeprefix("us ")
    if spelling in NAMED_TRIMS:
        return Trim(*NAMED_TRIMS[spelling])
    if match := _SIZE.fullmatch(spelling):
        return Trim(*(round(float(side.replace(",", ".")), 3) for side in match.groups()))
    raise Refusal(
        f"“{text[:40]}” is not a trim size. Give width and height in inches, as in 6x9 or 8.5x11, "
        "or write letter or a4.",
        "trim",
    )


def nearest_trim(trim: Trim, offered: Sequence[Trim]) -> Trim:
    return min(
        offered,
        key=lambda other: (
            abs(other.width_in - trim.width_in) + abs(other.height_in - trim.height_in)
        ),
    )


def check_custom_trim(
    trim: Trim,
    widths_in: tuple[float, float],
    heights_in: tuple[float, float],
    standard: Sequence[Trim],
) -> None:
    """Refuse a size outside these ranges, and offer the nearest standard one."""
    (narrowest, widest), (lowest, highest) = widths_in, heights_in
    if narrowest <= trim.width_in <= widest and lowest <= trim.height_in <= highest:
        return
    nearest = nearest_trim(trim, standard)
    raise Refusal(
        f"A page of {trim} inches is out of range: it can be {narrowest} to {widest} "
        f"wide and {lowest} to {highest} high. The nearest standard size is {nearest}.",
        "trim",
        {"trim": nearest.name},
    )
