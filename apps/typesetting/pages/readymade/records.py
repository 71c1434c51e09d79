"""The pages on which a reader keeps a record: the progress tracker, and notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from apps.book.pages import PageSettings
from apps.figures.model import Figure, Item, Path, Text
from apps.figures.outlines import rectangle
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Drawing, Panel
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.matter import chapter_pages
from apps.typesetting.pages.page import FixedPage
from apps.typesetting.pages.readymade.surroundings import Surroundings
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Paragraph, Piece

_GAP_PT = 5
_EDGE_PT = 1
_TALLEST_BOX_PT = 42
_LEAST_RULING_PT = 24


def progress_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    design, say = book.design, book.design.wording.say
    blocks: list[Block] = [Paragraph(say("progress_opening"), align=design.theme.align)]
    first, total = 1, len(book.manuscript.recipes)
    for index, section in enumerate(book.manuscript.sections):
        if len(book.section_titles) > 1:
            blocks.append(Heading(book.section_titles[index]))
        blocks.append(_Boxes(range(first, first + len(section.recipes)), total))
        first += len(section.recipes)
    title = page.title or say("progress_title")
    return chapter_pages(Chapter(title, PageKind.ADDED, blocks), design)


def notes_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    design, room = book.design, book.design.body
    title = page.title or design.wording.say("notes_title")
    head = design.theme.chapter_head(design, title, room)
    pitch_pt = max(_LEAST_RULING_PT, 2 * design.style("body").size_pt)
    lines = [
        Panel(room.band(head.height_pt + number * pitch_pt - 4, 2), "leader")
        for number in range(1, int((room.height_pt - head.height_pt) / pitch_pt) + 1)
    ]
    if not lines:
        raise Refusal("This title leaves no room for notes. Shorten it.", "title")
    ruled = FixedPage(kind=PageKind.ADDED, running_title=title, marks=(*head.marks, *lines))
    return [ruled] * page.count


@dataclass(frozen=True)
class _Boxes:
    """A numbered box for each puzzle. All in a book are of one size, which holds its `highest`."""

    numbers: range
    highest: int

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        style = design.style("folio")
        widest_pt = style.width_pt("8" * len(str(self.highest)))
        least_pt = max(widest_pt + 0.6 * style.size_pt, 1.8 * style.size_pt)
        most = int((room.width_pt + _GAP_PT) / (least_pt + _GAP_PT))
        # In rows of ten, a number is easy to find.
        columns = min(most, 10)
        width_pt = (room.width_pt + _GAP_PT) / columns - _GAP_PT
        height_pt = min(width_pt, max(2 * style.size_pt, _TALLEST_BOX_PT))
        box = room.band(0, height_pt)
        rows = (self.numbers[at : at + columns] for at in range(0, len(self.numbers), columns))
        return [
            Piece(
                height_pt,
                (Drawing(box, partial(_row, row, width_pt, box, design)),),
                _GAP_PT if index else 0.6 * design.em_pt,
            )
            for index, row in enumerate(rows)
        ]


def _row(numbers: range, width_pt: float, row: Box, design: Design) -> Figure:
    style, color = design.style("folio"), design.palette(None).accent
    baseline_pt = (row.height_pt + style.font.cap_height * style.size_pt) / 2
    inside = (width_pt - _EDGE_PT, row.height_pt - _EDGE_PT)
    radius_pt = min(inside) / 2 if design.theme.round_tabs else 0
    items: list[Item] = []
    for place, number in enumerate(numbers):
        left_pt = place * (width_pt + _GAP_PT)
        outline = rectangle(left_pt + _EDGE_PT / 2, _EDGE_PT / 2, *inside, radius_pt)
        middle_pt = left_pt + width_pt / 2
        items += [
            Path(outline, stroke=color, width_pt=_EDGE_PT),
            Text(middle_pt, baseline_pt, str(number), style.font, style.size_pt, anchor=0.5),
        ]
    return Figure(row.width_pt, row.height_pt, tuple(items))
