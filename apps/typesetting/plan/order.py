"""The order of a book: front matter, sections, hints, answers and closing pages."""

from collections.abc import Sequence

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.contents import ContentsLine, contents_chapter
from apps.typesetting.pages.display import motif_for, opener, title_page
from apps.typesetting.pages.matter import (
    chapter_pages,
    copyright_pages,
    dedication_pages,
    own_chapter,
)
from apps.typesetting.pages.page import BLANK, FixedPage
from apps.typesetting.pages.slots import SEPARATOR
from apps.typesetting.plan.sections import SectionLayout
from apps.typesetting.plan.sequence import PageSequence
from apps.typesetting.prose.blocks import Chapter
from apps.wording.sentences import TIE


def order_pages(
    manuscript: Manuscript, design: Design, layouts: Sequence[SectionLayout]
) -> PageSequence:
    spec = manuscript.spec
    order = _Order(manuscript, design, layouts)
    book = order.pages(contents_length=int(spec.matter.contents))
    if not spec.matter.contents:
        return book
    contents = chapter_pages(contents_chapter(book.entries, design.wording), design)
    if len(contents) > 1:
        book = order.pages(len(contents))
        contents = chapter_pages(contents_chapter(book.entries, design.wording), design)
    start = book.pages.index(_CONTENTS)
    book.pages[start : start + len(contents)] = contents
    return book


_CONTENTS = FixedPage(kind=PageKind.CONTENTS, marks=())


class _Order:
    def __init__(
        self, manuscript: Manuscript, design: Design, layouts: Sequence[SectionLayout]
    ) -> None:
        self.manuscript = manuscript
        self.spec = manuscript.spec
        self.design = design
        self.say = design.wording.say
        self.layouts = layouts
        self.lessons = [(chapter, chapter_pages(chapter, design)) for chapter in self._chapters()]

    def pages(self, contents_length: int) -> PageSequence:
        book = PageSequence(self.design)
        self._add_front_matter(book, contents_length)
        first = 1
        for layout in self.layouts:
            self._add_section(book, layout, first)
            first += len(layout.answer_counts)
        if self.spec.answers.placement != "after-section":
            book.add_hints(self.layouts)
        if self.spec.answers.placement == "back":
            self._add_answers(book)
        self._add_closing_pages(book)
        book.turn_to_right()
        return book

    def _chapters(self) -> list[Chapter]:
        matter = self.spec.matter
        chapters = []
        if matter.introduction:
            title = self.say("introduction_title")
            chapters.append(
                own_chapter(matter.introduction, title, PageKind.INTRODUCTION, self.design)
            )
        for game, indexes in self.manuscript.games.items():
            chapters += game.teaching([self.layouts[index].game for index in indexes], matter)
        return chapters

    def _motif(self, layout: SectionLayout, turn: int) -> Motif:
        return motif_for(layout.game, layout.puzzles.frame.fit.cell_pt, self.design, turn)

    def _add_front_matter(self, book: PageSequence, contents_length: int) -> None:
        spec, design = self.spec, self.design
        sizes = sorted({size for layout in self.layouts for size in layout.game.sizes})
        book.add([title_page(spec, sizes, design, self._motif(self.layouts[0], 0))])
        book.add(copyright_pages(spec, design))
        if spec.matter.dedication:
            book.turn_to_right()
            book.add(dedication_pages(spec.matter.dedication, design))
            book.turn_to_right()
        book.add([_CONTENTS] * contents_length)
        # Chapters that start on the left since the last spread: each could start on the right.
        movable: list[int] = []
        for chapter, pages in self.lessons:
            on_left = design.is_left_page(book.next_page)
            if chapter.facing and design.format.is_printed and not on_left:
                if movable:
                    book.insert_blank(movable[0])
                else:
                    motif = self._motif(self.layouts[0], 1)
                    book.add([opener(chapter.kind, Display(chapter.title), design, motif)])
            if chapter.facing:
                movable = []
            elif on_left:
                movable.append(book.next_page)
            book.add(pages, chapter.title)

    def _add_section(self, book: PageSequence, layout: SectionLayout, first: int) -> None:
        spec, game, index = self.spec, layout.game, layout.index
        last = first + len(layout.answer_counts) - 1
        span = game.range_title(first, last) if last > first else game.title(first)
        every = list(dict.fromkeys(map(game.labels, range(len(layout.answer_counts)))))
        shared = [
            label
            for label in every[0]
            if label not in layout.title and all(label in labels for labels in every)
        ]
        # A line of these may break only between two of them.
        notes = (TIE + SEPARATOR.lstrip()).join(each.replace(" ", TIE) for each in (span, *shared))
        start = book.next_page
        if spec.matter.section_openers:
            book.turn_to_right()
            start = book.next_page
            part = index + 1 if len(self.layouts) > 1 else None
            display = Display(layout.title, below=game.blurb, notes=notes, part=part)
            motif = self._motif(layout, index + 1)
            book.add([opener(PageKind.OPENER, display, self.design, motif, index)])
        book.add_puzzles(layout, spec.print.single_sided and self.design.format.is_printed)
        if not spec.matter.section_openers and book.pages[start - 1] is BLANK:
            start += 1
        book.entries.append(ContentsLine(layout.title, start, notes, index))
        for chapter in game.closing():
            book.add(chapter_pages(chapter, self.design, index))
        if spec.answers.placement == "after-section":
            book.add_hints([layout], index)
            book.entries.append(
                ContentsLine(self.say("answers_title"), book.next_page, section=index, nested=True)
            )
            book.add_answers(layout)

    def _add_answers(self, book: PageSequence) -> None:
        pages = []
        if self.spec.matter.section_openers:
            book.turn_to_right()
            display = Display(self.say("answers_title"), below=self.say("answers_opening"))
            motif = self._motif(self.layouts[-1], len(self.layouts) + 1)
            pages = [opener(PageKind.ANSWERS_OPENER, display, self.design, motif)]
        book.add(pages, self.say("answers_title"))
        for layout in self.layouts:
            book.add_answers(layout)

    def _add_closing_pages(self, book: PageSequence) -> None:
        matter, author = self.spec.matter, self.spec.author
        if 0 < len(author) < 40:
            also_by = self.say("also_by_title", author=author)
        else:
            also_by = self.say("also_available_title")
        for text, title, kind in (
            (matter.about, self.say("about_title"), PageKind.ABOUT),
            (matter.also_by, also_by, PageKind.ALSO_BY),
        ):
            if text:
                chapter = own_chapter(text, title, kind, self.design)
                book.add(chapter_pages(chapter, self.design), chapter.title)
