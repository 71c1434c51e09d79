"""The hints. Each puzzle has a slot that its longest possible hints would fill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from apps.book.puzzles import BookPuzzle
from apps.figures.model import Figure, Text
from apps.typesetting.game import HintKind, HintList, SectionPages
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Deferred, Mark, Panel, PuzzleDrawing, reference
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Run, TypeStyle, plain, wrap
from apps.typesetting.pages.answers import page_text
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Paragraph, Piece
from apps.wording.sentences import Wording

_LEAST_COLUMN_EM = 17
# The longest hint is counted in characters, and another with as many may be a little wider.
_LEEWAY = 0.92


@dataclass(frozen=True)
class Hints:
    """A section's hints. `pages` gives each puzzle's page by its number."""

    title: str
    game: SectionPages
    listed: HintList
    pages: dict[int, int]

    def indent_pt(self, style: TypeStyle) -> float:
        return 1.2 * style.size_pt if len(self.listed.longest) > 1 else 0

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        number, note = design.style("answer-number"), design.style("note")
        style = design.style("body" if design.for_children else "small")
        gap_pt = 1.8 * design.em_pt
        columns = max(1, int(room.width_pt / (_LEAST_COLUMN_EM * style.size_pt)))
        if self.listed.kind is HintKind.DOMINOES and not design.for_children:
            # An adult's are short, and each is kept to one line.
            widest_pt = max(map(style.width_pt, self.listed.longest)) / _LEEWAY
            least_pt = self.indent_pt(style) + widest_pt + gap_pt
            columns = max(1, int((room.width_pt + gap_pt) / least_pt))
        heads = room.band(0, number.line_pt).grid(1, columns, 0, gap_pt)
        width_pt = _LEEWAY * (heads[0].width_pt - self.indent_pt(style))
        lines = sum(len(wrap(each, style, width_pt)) for each in self.listed.longest)
        drop_pt = max(0, number.baseline_pt - note.baseline_pt)
        top_pt = max(number.line_pt, drop_pt + note.line_pt)
        is_ruled = len(self.listed.longest) > 1
        rule_pt = 0.3 * design.em_pt + 1 if is_ruled else 0
        row = room.band(0, top_pt + lines * style.line_pt + rule_pt)

        def marks(numbers: Sequence[int]) -> Iterator[Mark]:
            for head, each in zip(heads, numbers, strict=False):
                title, page = reference(self.game.title(each), number, head), self.pages[each]
                after = Box(title.box.right_pt + 0.7 * note.size_pt, drop_pt, 0, note.line_pt)
                slot = head.band(top_pt, lines * style.line_pt)
                if is_ruled:
                    # Most puzzles leave part of their slot empty, and a rule shows where each ends.
                    yield Panel(head.band(slot.bottom_pt + 0.3 * design.em_pt, 1), "leader")
                yield title
                if not design.worksheets:
                    yield reference(page_text(page, design.wording), note, after, page)
                yield PuzzleDrawing(slot, each, partial(_told, self, style, slot))

        numbers = list(self.pages)
        rows = (numbers[start : start + columns] for start in range(0, len(numbers), columns))
        return [
            Piece(
                row.height_pt,
                (Deferred(row, each, partial(marks, each)),),
                0.9 * design.em_pt - rule_pt,
            )
            for each in rows
        ]


def hints_chapters(sections: Sequence[Hints], wording: Wording) -> list[Chapter]:
    """The hints, and then apart from them any dominoes that they lead to."""
    hints = [each for each in sections if each.listed.kind is not HintKind.DOMINOES]
    dominoes = [each for each in sections if each.listed.kind is HintKind.DOMINOES]
    several = any(game.answer_count(at) > 1 for game, at in _puzzles_in(sections))
    caveat = [wording.say("hints_several_solutions")] if several else []
    if not dominoes:
        return [
            _chapter(wording.say("hints_title"), [wording.say("hints_opening"), *caveat], hints)
        ]
    title = wording.say("hint_dominoes_title")
    if any(len(each.listed.longest) > 1 for each in hints):
        opening = [wording.say("hint_nudges_opening", title=title)]
    else:
        opening = [wording.say("hint_nudge_opening", title=title)]
    if any(each.game.sizes for each in sections):
        opening.append(wording.say("hint_rows_and_columns"))
    return [
        _chapter(wording.say("hints_title"), opening, hints),
        _chapter(title, [wording.say("hint_dominoes_opening"), *caveat], dominoes),
    ]


def lettered(listed: HintList, lines: Sequence[str], wording: Wording) -> list[tuple[str, str]]:
    """Each line with the letter before it. Where a puzzle has only one hint, it needs none."""
    letters = wording.say("hint_letters").split() if len(listed.longest) > 1 else [""]
    return list(zip(letters[: len(lines)], lines, strict=True))


def _puzzles_in(sections: Sequence[Hints]) -> Iterator[tuple[SectionPages, int]]:
    return ((each.game, index) for each in sections for index in range(len(each.pages)))


def _chapter(title: str, opening: Sequence[str], sections: Sequence[Hints]) -> Chapter:
    blocks: list[Block] = [Paragraph(" ".join(opening))]
    for hints in sections:
        blocks += [Heading(hints.title), hints] if len(sections) > 1 else [hints]
    return Chapter(title, PageKind.HINTS, blocks)


def _told(hints: Hints, style: TypeStyle, slot: Box, puzzle: BookPuzzle) -> Figure:
    indent_pt, bold = hints.indent_pt(style), style.font_of(Run("", bold=True))
    texts, top_pt = [], 0.0
    for letter, hint in lettered(hints.listed, hints.listed.tell(puzzle), hints.game.wording):
        if letter:
            texts.append(Text(0, top_pt + style.baseline_pt, letter, bold, style.size_pt))
        for line in wrap(hint, style, slot.width_pt - indent_pt):
            baseline_pt = top_pt + style.baseline_pt
            texts.append(Text(indent_pt, baseline_pt, plain(line), style.font, style.size_pt))
            top_pt += style.line_pt
    return Figure(slot.width_pt, max(slot.height_pt, top_pt), tuple(texts))
