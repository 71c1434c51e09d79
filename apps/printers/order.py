"""What a publisher chooses on a printer's form."""

from dataclasses import dataclass
from enum import StrEnum

from apps.printers.trims import LETTER, Trim

DEFAULT_TARGET = "kdp-paperback"


class Ink(StrEnum):
    BLACK = "black"
    STANDARD_COLOR = "standard-color"
    PREMIUM_COLOR = "premium-color"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()


class Paper(StrEnum):
    WHITE = "white"
    CREAM = "cream"
    GROUNDWOOD = "groundwood"

    @property
    def label(self) -> str:
        return self.value.capitalize()


@dataclass(frozen=True)
class Order:
    """`target` names one printer's binding, as a book file spells it."""

    target: str = DEFAULT_TARGET
    trim: Trim = LETTER
    ink: Ink = Ink.BLACK
    paper: Paper = Paper.WHITE
    bleed: bool = False

    @property
    def is_color(self) -> bool:
        return self.ink != Ink.BLACK
