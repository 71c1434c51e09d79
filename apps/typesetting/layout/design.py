"""What holds for every page of a book: its theme, the margins, the type scale and the colors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from apps import house
from apps.figures.fonts import CLASSIC, SANS, SERIF, Font
from apps.printers.formats import PrintFormat
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.marks import Mark
from apps.typesetting.layout.stylesheet import read_type_styles
from apps.typesetting.layout.text import TypeStyle
from apps.units import INCH_PT
from apps.wording.sentences import Wording

GUTTER_IN = 0.75
MARGIN_IN = 0.5
# Headings of a large-print book scale from this, so that they stay above its 16 pt text.
LARGE_PRINT_EM_PT = 14
# Letters such as f and j reach a little outside their own width.
OVERHANG_PT = 1.5
PROSE_WIDTH_EM = 38
# What a children's book sets aside within each margin: its border, and the space inside that.
BORDER_PT = 23


@dataclass(frozen=True)
class Palette:
    """The stylesheet's color variables: for type and rules, for ornament, and behind type."""

    accent: str
    soft: str
    tint: str


BLACK_INK = Palette("#000000", "#8c8c8c", "#e0e0e0")


# Sets a display page with its type at some scale, or gives None if that is too large for it.
Arrangement = Callable[["Design", Display, Motif | None, float], list[Mark] | None]


@dataclass(frozen=True, eq=False)
class Theme:
    """`align` is 0 for a theme set flush left and 0.5 for a centered one. `head_padding_em` is the
    room, across and down, that the stylesheet's `.head` needs around its text. A book with
    bleed has tabs on its edge, which reach `tab_depth_in` into the trimmed page."""

    stylesheet: str
    palettes: tuple[Palette, ...]
    align: float
    head_padding_em: tuple[float, float]
    tab_depth_in: float
    round_tabs: bool
    title_page: Arrangement
    opener: Arrangement
    chapter_head: Callable[["Design", str, Box], Column]
    # For ready-made pages: a border for a box, and tiles at some scale with a gap after them.
    frame: Callable[["Design", Box], list[Mark]]
    add_tiles: Callable[[Column, Motif | None, float, float], None]

    @cached_property
    def styles(self) -> Mapping[str, TypeStyle]:
        """By role, for prose of 1 pt."""
        return read_type_styles(self.stylesheet)


@dataclass(frozen=True)
class Design:
    theme: Theme
    format: PrintFormat
    large_print: bool
    gutter_in: float
    wording: Wording
    # Loose pages, none of which sends the reader to another by its number.
    worksheets: bool = False
    for_children: bool = False

    @property
    def color(self) -> bool:
        return self.format.is_color

    @property
    def least_type_pt(self) -> float:
        return max(house.LEAST_TYPE_PT, self.format.least_type_pt(self.large_print))

    @property
    def margin_in(self) -> float:
        return max(MARGIN_IN, self.format.margin_in)

    @cached_property
    def em_pt(self) -> float:
        """The size of prose: from 10 pt in a pocket book to 12 pt on Letter paper."""
        trim = self.format.trim
        side_in = (trim.width_in * trim.height_in) ** 0.5
        size_pt = min(12, max(10, round(2 * (5.6 + 0.66 * side_in)) / 2))
        return max(size_pt, LARGE_PRINT_EM_PT) if self.large_print else size_pt

    @property
    def _inset_pt(self) -> float:
        return OVERHANG_PT + (BORDER_PT if self.for_children else 0)

    @cached_property
    def live(self) -> Box:
        """All of the page that is inside the margins and any border."""
        trim = self.format.trim
        width_pt = (trim.width_in - self.gutter_in - self.margin_in) * INCH_PT - 2 * self._inset_pt
        return Box(
            0, 0, width_pt, (trim.height_in - 2 * self.margin_in) * INCH_PT - 2 * self._inset_pt
        )

    @cached_property
    def footer(self) -> Box:
        height_pt = self.style("folio").line_pt
        return self.live.band(self.live.bottom_pt - height_pt, height_pt)

    @cached_property
    def body(self) -> Box:
        """The part above the footer."""
        return self.live.band(0, self.footer.top_pt - self.em_pt)

    @cached_property
    def prose(self) -> Box:
        """The body, narrowed where its lines would be too long to read."""
        width_pt = min(self.body.width_pt, PROSE_WIDTH_EM * self.style("body").size_pt)
        return self.body.holding(width_pt, self.body.height_pt)

    def is_left_page(self, page: int) -> bool:
        return self.format.is_printed and page % 2 == 0

    def trim_box(self, page: int) -> Box:
        """From the top left corner of the PDF's page, which includes the bleed."""
        bleed_pt, trim = self.format.bleed_in * INCH_PT, self.format.trim
        left_pt = self.format.side_bleeds_in(page)[0] * INCH_PT
        return Box(left_pt, bleed_pt, trim.width_in * INCH_PT, trim.height_in * INCH_PT)

    def origin_pt(self, page: int) -> tuple[float, float]:
        """Where the margins' top left corner is on the PDF's page."""
        trim = self.trim_box(page)
        left_in = self.margin_in if self.is_left_page(page) else self.gutter_in
        return (
            trim.left_pt + left_in * INCH_PT + self._inset_pt,
            trim.top_pt + self.margin_in * INCH_PT + self._inset_pt,
        )

    def palette(self, section: int | None) -> Palette:
        if not self.color:
            return BLACK_INK
        return self.theme.palettes[(section or 0) % len(self.theme.palettes)]

    def style(self, role: str, scale: float = 1) -> TypeStyle:
        """A role of the theme's stylesheet, at this book's size and never under its least."""
        em_pt, language = self.em_pt * scale, self.wording.language
        return _style(self.theme, role, em_pt, self.least_type_pt, self.large_print, language)


@lru_cache(maxsize=2_000)
def _style(
    theme: Theme, role: str, em_pt: float, least_pt: float, large_print: bool, language: str
) -> TypeStyle:
    style = replace(theme.styles[role], language=language)
    size_pt = round(2 * style.size_pt * em_pt) / 2
    if not large_print:
        return replace(style, size_pt=max(size_pt, least_pt))
    font = style.font
    if font.family in (SERIF, CLASSIC):
        font = Font(SANS, 400 if font.weight < 600 else 700)
    upright = Font(font.family, font.weight)
    return replace(style, font=upright, size_pt=max(size_pt, least_pt), italics=False)
