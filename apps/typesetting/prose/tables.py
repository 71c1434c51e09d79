"""A table in the publisher's own text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Panel, Words
from apps.typesetting.layout.misfit import Misfit
from apps.typesetting.layout.text import Line, TypeStyle, widest_word_pt, wrap
from apps.typesetting.prose.blocks import Piece

_GAP_EM = 1
# An empty column is there to be written in.
_EMPTY_COLUMN_EM = 4
# A longer word, such as an address, is cut rather than let it take the whole table.
_LONGEST_WORD_EM = 8
_RULE_PT = 4


@dataclass(frozen=True)
class Table:
    """The first row is the head. `aligns` has one for each column, from 0 (left) to 1 (right)."""

    rows: tuple[tuple[Line, ...], ...]
    aligns: tuple[float, ...]

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        style = design.style("body")
        columns = self._columns(style, room)
        rule = Panel(Box(room.left_pt, 2, columns[-1].right_pt - room.left_pt, _RULE_PT), "rule")
        pieces = []
        for number, row in enumerate(self.rows):
            cells = [
                wrap(cell, style, box.width_pt) for cell, box in zip(row, columns, strict=True)
            ]
            for line in range(max(1, *map(len, cells))):
                marks = tuple(
                    Words(box, style.aligned(align), (cell[line],))
                    for cell, box, align in zip(cells, columns, self.aligns, strict=True)
                    if line < len(cell)
                )
                pieces.append(Piece(style.line_pt, marks, keep_with_next=True))
            pieces.append(Piece(2 + _RULE_PT, (rule,), keep_with_next=number == 0))
        pieces[0] = replace(pieces[0], space_before_pt=design.em_pt)
        return [*pieces, Piece(0.3 * design.em_pt, ())]

    def _columns(self, style: TypeStyle, room: Box) -> list[Box]:
        """Each is as wide as its longest word, and they share the rest by how much they hold."""
        em_pt, least, wanted = style.size_pt, [], []
        for cells in zip(*self.rows, strict=True):
            word_pt = max(widest_word_pt(cell, style) for cell in cells)
            least.append(min(max(word_pt, em_pt), _LONGEST_WORD_EM * em_pt) + 0.1)
            filled_pt = max(map(style.width_pt, cells)) + 0.1
            empty_pt = 0 if any(cells[1:]) else _EMPTY_COLUMN_EM * em_pt
            wanted.append(max(least[-1], filled_pt, empty_pt))
        within_pt = room.width_pt - _GAP_EM * em_pt * (len(least) - 1)
        # Short cells stay on one line if they all can.
        unbroken = [min(each, _LONGEST_WORD_EM * em_pt + 0.1) for each in wanted]
        if sum(unbroken) <= within_pt:
            least = unbroken
        spare_pt = within_pt - sum(least)
        if spare_pt < 0:
            raise Misfit(f"A table of {len(least)} columns is too wide for the page.")
        share = min(1, spare_pt / max(sum(wanted) - sum(least), 0.1))
        left_pt, columns = room.left_pt, []
        for least_pt, wanted_pt in zip(least, wanted, strict=True):
            width_pt = least_pt + share * (wanted_pt - least_pt)
            columns.append(Box(left_pt, 0, width_pt, style.line_pt))
            left_pt += width_pt + _GAP_EM * em_pt
        return columns
