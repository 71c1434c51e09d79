"""Display matter stacked from the top down, as on a title page."""

from collections.abc import Callable

from apps.figures.model import Figure
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.marks import Drawing, Mark, Panel, headline, moved
from apps.typesetting.layout.text import TypeStyle, widest_word_pt


class Column:
    def __init__(self, room: Box, align: float) -> None:
        self.room = room
        self.align = align
        self.marks: list[Mark] = []
        self.height_pt = 0.0
        self.cuts_a_word = False

    def text(self, text: str, style: TypeStyle, after_pt: float = 0, share: float = 1) -> None:
        """Add text across that share of the width, and a gap. Empty text adds neither."""
        if text:
            room = self._next(self.room.width_pt * share, 0)
            words = headline(text, style.aligned(self.align), room)
            self.cuts_a_word |= widest_word_pt(text, style) > room.width_pt
            self._add(words, after_pt)

    def panel(self, role: str, width_pt: float, height_pt: float, after_pt: float = 0) -> None:
        self._add(Panel(self._next(width_pt, height_pt), role), after_pt)

    def figure(
        self, width_pt: float, height_pt: float, draw: Callable[[], Figure], after_pt: float = 0
    ) -> None:
        self._add(Drawing(self._next(width_pt, height_pt), draw), after_pt)

    def logo(self, logo: Figure | None, before_pt: float, after_pt: float = 0) -> None:
        if logo:
            self.gap(before_pt)
            self.figure(logo.width_pt, logo.height_pt, lambda: logo, after_pt)

    def gap(self, height_pt: float) -> None:
        self.height_pt += height_pt

    def at(self, top_pt: float) -> list[Mark]:
        return moved(self.marks, 0, top_pt)

    def _next(self, width_pt: float, height_pt: float) -> Box:
        return self.room.band(self.height_pt, height_pt).holding(width_pt, height_pt, self.align)

    def _add(self, mark: Mark, after_pt: float) -> None:
        self.marks.append(mark)
        self.height_pt += mark.box.height_pt + after_pt
