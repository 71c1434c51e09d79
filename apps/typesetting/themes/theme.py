"""What a theme is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from apps.figures.faces.style import FaceStyle
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.marks import Mark
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.themes.stylesheet import read_type_styles

if TYPE_CHECKING:
    from apps.typesetting.layout.design import Design


@dataclass(frozen=True)
class Palette:
    """The stylesheet's color variables: for type and rules, for ornament, and behind type."""

    accent: str
    soft: str
    tint: str


BLACK_INK = Palette("#000000", "#8c8c8c", "#e0e0e0")


@dataclass(frozen=True)
class Motif:
    """The dominoes that decorate a page. `turn` varies their faces from one page to the next."""

    faces: FaceStyle
    size: int
    most_cell_pt: float
    turn: int = 0


@dataclass(frozen=True)
class Display:
    """The wording of a title page or an opener. Only the title is always there."""

    title: str
    above: str = ""
    below: str = ""
    notes: str = ""
    author: str = ""
    part: int | None = None


# Sets a display page with its type at some scale, or gives None if that is too large for it.
Arrangement = Callable[["Design", Display, Motif | None, float], list[Mark] | None]


@dataclass(frozen=True, eq=False)
class Theme:
    """`align` is 0 for a theme set flush left and 0.5 for a centered one. `head_padding_em` is the
    room, across and down, that the stylesheet's `.head` needs around its text. A book with
    bleed has tabs on its edge, which reach `tab_depth_in` into the trimmed page."""

    name: str
    palettes: tuple[Palette, ...]
    align: float
    head_padding_em: tuple[float, float]
    tab_depth_in: float
    round_tabs: bool
    title_page: Arrangement
    opener: Arrangement
    chapter_head: Callable[["Design", str, Box], Column]

    @cached_property
    def stylesheet(self) -> str:
        files = ("base.css", f"{self.name}.css")
        return "".join(Path(__file__).with_name(name).read_text("utf-8") for name in files)

    @cached_property
    def styles(self) -> Mapping[str, TypeStyle]:
        """By role, for prose of 1 pt."""
        return read_type_styles(self.stylesheet)
