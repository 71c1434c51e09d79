"""Trim sizes: the size of the page once it is cut."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from apps.refusal import Refusal
from apps.units import MM_PER_INCH

NAMED_TRIMS = {"letter": (8.5, 11), "a4": (8.27, 11.69), "a5": (5.83, 8.27)}

_NUMBER = r"(\d{1,3}(?:[.,]\d{1,6})?)"
_UNIT = r"(in\.?|inch|inches|[\"”″]|cm|mm)?"
_SIZE = re.compile(rf"{_NUMBER}\s*{_UNIT}\s*(?:x|×|\*|by)\s*{_NUMBER}\s*{_UNIT}", re.ASCII)
# A printer's form gives a size twice, as in 6 x 9 in (15.24 x 22.86 cm).
_ASIDE = re.compile(r"\s*\([^()]*\)$")
_PER_INCH = {"cm": MM_PER_INCH / 10, "mm": MM_PER_INCH}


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
    """Read "6x9", "8.5 × 11 in", "15.24 x 22.86 cm", "letter" or "a4"."""
    spelling = _ASIDE.sub("", text.strip().lower()).removeprefix("us ").removeprefix("din ")
    if spelling in NAMED_TRIMS:
        return Trim(*NAMED_TRIMS[spelling])
    if match := _SIZE.fullmatch(spelling):
        width, first_unit, height, unit = match.groups()
        sides = [float(side.replace(",", ".")) for side in (width, height)]
        per_inch = _PER_INCH.get(unit, 1)
        if first_unit is None or _PER_INCH.get(first_unit, 1) == per_inch:
            # Printers give their sizes to a hundredth of an inch, and metric ones convert to that.
            return Trim(*(round(side / per_inch, 3 if per_inch == 1 else 2) for side in sides))
    raise Refusal(
        f"“{text[:40]}” is not a trim size. Give width and height in inches, as in 6x9 or 8.5x11, "
        "or with cm after them, or write letter, a4 or a5.",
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
