"""The table of contents."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Panel, headline, reference
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import plain, wrap
from apps.typesetting.prose.blocks import Chapter, Piece
from apps.wording.sentences import Wording

_WIDTH_EM = 27


@dataclass(frozen=True)
class ContentsLine:
    """A line of the contents, and a bookmark."""

    title: str
    page: int
    detail: str = ""
    section: int | None = None
    nested: bool = False


@dataclass(frozen=True)
class _Row:
    entry: ContentsLine
    starts_a_group: bool

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        entry, em_pt = self.entry, design.em_pt
        style, small = design.style("entry", 0.85 if entry.nested else 1), design.style("note")
        width_pt = min(room.width_pt, _WIDTH_EM * style.size_pt / (0.85 if entry.nested else 1))
        row = room.band(0, style.line_pt).holding(width_pt, style.line_pt, design.theme.align)
        indent_pt = 1.2 * em_pt if entry.nested else 0
        lines = wrap(entry.title, style, row.width_pt - indent_pt - style.width_pt(" 8888"))
        marks: list[Mark] = [
            reference(plain(line), style, row.moved(indent_pt, index * style.line_pt), entry.page)
            for index, line in enumerate(lines)
        ]
        last = marks[-1].box
        page = reference(str(entry.page), style.aligned(1), row.moved(0, last.top_pt), entry.page)
        left_pt = last.right_pt + 0.6 * em_pt
        if (leader_pt := page.box.left_pt - 0.6 * em_pt - left_pt) > em_pt:
            leader = Box(left_pt, last.top_pt + style.baseline_pt - 2, leader_pt, 2)
            marks.append(Panel(leader, "leader"))
        marks.append(page)
        if entry.detail:
            marks.append(headline(entry.detail, small, row.band(last.bottom_pt, 0)))
        space_em = 0.25 if entry.nested else 2 if self.starts_a_group else 0.9
        return [Piece(marks[-1].box.bottom_pt, tuple(marks), space_em * em_pt)]


def contents_chapter(entries: Sequence[ContentsLine], wording: Wording) -> Chapter:
    """Its length does not depend on the page numbers that it gives."""
    in_sections = [entry.section is not None for entry in entries]
    rows = [
        _Row(entry, index > 0 and in_sections[index] != in_sections[index - 1])
        for index, entry in enumerate(entries)
    ]
    return Chapter(wording.say("contents_title"), PageKind.CONTENTS, rows)
