"""Trim sizes: the size of the page once it is cut."""

import re
from dataclasses import dataclass

from apps.printers import kdp
from apps.printers.kdp import Target
from apps.refusal import Refusal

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
        known = [name for name, size in kdp.NAMED_TRIMS.items() if size == self.size_in]
        suffix = f" ({known[0].capitalize()})" if known else ""
        return f"{self.width_in:g} × {self.height_in:g} in{suffix}"

    @property
    def size_in(self) -> tuple[float, float]:
        return self.width_in, self.height_in

    @property
    def is_large(self) -> bool:
        """Whether KDP prints it at the higher of its two rates."""
        width_in, height_in = kdp.REGULAR_TRIM_IN
        return self.width_in > width_in or self.height_in > height_in

    def __str__(self) -> str:
        return self.name


LETTER = Trim(*kdp.NAMED_TRIMS["letter"])


def parse_trim(text: str) -> Trim:
    """Read "6x9", "8.5 × 11 in", "letter" or "a4"."""
    spelling = text.strip().lower().removeprefix("us ")
    if spelling in kdp.NAMED_TRIMS:
        return Trim(*kdp.NAMED_TRIMS[spelling])
    if match := _SIZE.fullmatch(spelling):
        return Trim(*(round(float(side.replace(",", ".")), 3) for side in match.groups()))
    raise Refusal(
        f"“{text[:40]}” is not a trim size. Give width and height in inches, as in 6x9 or 8.5x11, "
        "or write letter or a4.",
        "trim",
    )


def trims_for(target: Target) -> tuple[Trim, ...]:
    """The standard trims to offer. Paperbacks and digital books also take custom ones."""
    sizes = kdp.HARDCOVER_TRIMS if target == Target.HARDCOVER else kdp.PAPERBACK_TRIMS
    return tuple(Trim(*size) for size in sizes)


def nearest_trim(trim: Trim, target: Target) -> Trim:
    return min(
        trims_for(target),
        key=lambda other: (
            abs(other.width_in - trim.width_in) + abs(other.height_in - trim.height_in)
        ),
    )
