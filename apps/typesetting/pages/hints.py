"""The hints. Each has a slot that its game's longest hint would fill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from apps.book.puzzles import BookPuzzle
from apps.figures.model import Figure, Text
from apps.typesetting.game import SectionPages
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Deferred, Mark, PuzzleDrawing, reference
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import TypeStyle, plain, wrap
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
    pages: dict[int, int]

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        number, note = design.style("answer-number"), design.style("note")
        style = design.style("small")
        columns = max(1, int(room.width_pt / (_LEAST_COLUMN_EM * style.size_pt)))
        heads = room.band(0, number.line_pt).grid(1, columns, 0, 1.8 * design.em_pt)
        lines = len(wrap(self.game.longest_hint, style, _LEEWAY * heads[0].width_pt))
        drop_pt = max(0, number.baseline_pt - note.baseline_pt)
        top_pt = max(number.line_pt, drop_pt + note.line_pt)
        row = room.band(0, top_pt + lines * style.line_pt)

        def marks(numbers: Sequence[int]) -> Iterator[Mark]:
            for head, each in zip(heads, numbers, strict=False):
                title, page = reference(self.game.title(each), number, head), self.pages[each]
                after = Box(title.box.right_pt + 0.7 * note.size_pt, drop_pt, 0, note.line_pt)
                slot = head.band(top_pt, lines * style.line_pt)
                yield from (title, reference(page_text(page, design.wording), note, after, page))
                yield PuzzleDrawing(slot, each, partial(_sentence, self.game, style, slot))

        numbers = list(self.pages)
        rows = (numbers[start : start + columns] for start in range(0, len(numbers), columns))
        return [
            Piece(row.height_pt, (Deferred(row, each, partial(marks, each)),), 0.9 * design.em_pt)
            for each in rows
        ]


def hints_chapter(sections: Sequence[Hints], wording: Wording) -> Chapter:
    opening = [wording.say("hints_opening")]
    counts = (each.game.answer_count(at) for each in sections for at in range(len(each.pages)))
    if max(counts) > 1:
        opening.append(wording.say("hints_several_solutions"))
    blocks: list[Block] = [Paragraph(" ".join(opening))]
    for hints in sections:
        blocks += [Heading(hints.title), hints] if len(sections) > 1 else [hints]
    return Chapter(wording.say("hints_title"), PageKind.HINTS, blocks)


def _sentence(game: SectionPages, style: TypeStyle, slot: Box, puzzle: BookPuzzle) -> Figure:
    lines = wrap(game.hint(puzzle), style, slot.width_pt)
    texts = tuple(
        Text(0, style.baseline_pt + index * style.line_pt, plain(line), style.font, style.size_pt)
        for index, line in enumerate(lines)
    )
    return Figure(slot.width_pt, max(slot.height_pt, len(lines) * style.line_pt), texts)
