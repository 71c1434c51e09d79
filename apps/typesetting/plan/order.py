"""The order of a book: front matter, sections, hints, answers and closing pages."""

from collections.abc import Sequence
from dataclasses import replace

from apps.book.pages import PageSettings
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.added import added_pages
from apps.typesetting.pages.contents import ContentsLine, contents_chapter
from apps.typesetting.pages.display import motif_for, opener, title_page
from apps.typesetting.pages.matter import (
    chapter_pages,
    copyright_pages,
    dedication_pages,
    own_chapter,
)
from apps.typesetting.pages.page import BLANK, FixedPage
from apps.typesetting.pages.readymade.records import notes_pages
from apps.typesetting.pages.readymade.surroundings import Surroundings
from apps.typesetting.pages.slots import SEPARATOR
from apps.typesetting.plan.sections import SectionLayout
from apps.typesetting.plan.sequence import PageSequence
from apps.typesetting.plan.teaching import (
    LATEST_FIRST_PUZZLE,
    Teaching,
    all_in_front,
    rule_sheets,
    rules_first,
    teaching_of,
)
from apps.typesetting.prose.blocks import Chapter
from apps.wording.sentences import TIE


def order_pages(
    manuscript: Manuscript, design: Design, layouts: Sequence[SectionLayout]
) -> PageSequence:
    spec = manuscript.spec
    order, chapters = _Order(manuscript, design, layouts), teaching_of(manuscript, layouts)
    if design.worksheets:
        return order.as_worksheets(rule_sheets(manuscript, chapters))
    if spec.matter.tactics_at == "front":
        return order.with_contents(all_in_front(chapters))
    examples_back = False
    book = order.with_contents(rules_first(chapters, examples_back, {}))
    if book.places[0].page > LATEST_FIRST_PUZZLE:
        examples_back = True
        book = order.with_contents(rules_first(chapters, examples_back, {}))
    pages = {entry.title: entry.page for entry in book.entries if entry.section is None}
    return order.with_contents(rules_first(chapters, examples_back, pages))


_CONTENTS = FixedPage(kind=PageKind.CONTENTS, marks=())


class _Order:
    def __init__(
        self, manuscript: Manuscript, design: Design, layouts: Sequence[SectionLayout]
    ) -> None:
        self.spec = spec = manuscript.spec
        self.files = manuscript.files
        self.design = design
        self.say = design.wording.say
        self.layouts = layouts
        self.has_openers = spec.matter.section_openers and not design.worksheets
        self._set: dict[int, tuple[Chapter, list[FixedPage]]] = {}
        titles = tuple(layout.title for layout in layouts)
        self._surroundings = Surroundings(manuscript, design, titles, self._motif(layouts[0], 0))
        self._added = [added_pages(index, self._surroundings) for index in range(len(spec.pages))]
        self._introduction = []
        if text := spec.matter.introduction:
            title = self.say("introduction_title")
            self._introduction.append(
                own_chapter(text, title, PageKind.INTRODUCTION, design, self.files)
            )

    def with_contents(self, teaching: Teaching) -> PageSequence:
        book = self._pages(teaching, contents_length=int(self.spec.matter.contents))
        if not self.spec.matter.contents:
            return book
        contents = self._contents(book)
        if len(contents) > 1:
            book = self._pages(teaching, len(contents))
            contents = self._contents(book)
        start = book.pages.index(_CONTENTS)
        book.pages[start : start + len(contents)] = contents
        return book

    def as_worksheets(self, teaching: Teaching) -> PageSequence:
        """The publisher's own copyright notice is their terms of use, and comes last."""
        book = PageSequence(self.design)
        self._add_pages_at(book, "front")
        self._add_body(book, teaching)
        if self.spec.matter.copyright:
            book.add(copyright_pages(self.spec, self.design, self.files))
        book.turn_to_right()
        return book

    def _contents(self, book: PageSequence) -> list[FixedPage]:
        return chapter_pages(contents_chapter(book.entries, self.design.wording), self.design)

    def _pages(self, teaching: Teaching, contents_length: int) -> PageSequence:
        book = PageSequence(self.design)
        self._add_front_matter(book, contents_length, [*self._introduction, *teaching.before[0]])
        self._add_body(book, teaching)
        # Release 1.0.0's lessons were up to a leaf longer, and its thinnest books must still build.
        if self.spec.format == 1 and 2 <= self.design.format.min_pages - len(book.pages) <= 3:
            book.add(notes_pages(PageSettings(kind="notes", count=2), self._surroundings))
        book.turn_to_right()
        return book

    def _add_body(self, book: PageSequence, teaching: Teaching) -> None:
        first = 1
        for layout in self.layouts:
            if layout.index:
                self._add_chapters(book, teaching.before.get(layout.index, ()))
            self._add_section(book, layout, first)
            self._add_pages_at(book, layout.index + 1)
            first += len(layout.answer_counts)
        self._add_chapters(book, teaching.back)
        self._add_pages_at(book, "before-answers")
        if self.spec.answers.placement != "after-section":
            book.add_hints(self.layouts)
        if self.spec.answers.placement == "back":
            self._add_answers(book)
        self._add_pages_at(book, "back")
        self._add_closing_pages(book)

    def _pages_of(self, chapter: Chapter) -> list[FixedPage]:
        """Each chapter is set once, however often the book is put in order."""
        if id(chapter) not in self._set:
            self._set[id(chapter)] = chapter, chapter_pages(chapter, self.design)
        return self._set[id(chapter)][1]

    def _add_chapters(self, book: PageSequence, chapters: Sequence[Chapter]) -> None:
        for chapter in chapters:
            book.add(self._pages_of(chapter), chapter.title)

    def _add_pages_at(self, book: PageSequence, place: str | int) -> None:
        for index, page in enumerate(self.spec.pages):
            if page.at == place:
                book.add([replace(each, added=index) for each in self._added[index]], page.title)

    def _motif(self, layout: SectionLayout, turn: int) -> Motif:
        return motif_for(layout.game, layout.puzzles.frame.fit.cell_pt, self.design, turn)

    def _add_front_matter(
        self, book: PageSequence, contents_length: int, chapters: Sequence[Chapter]
    ) -> None:
        spec, design = self.spec, self.design
        sizes = sorted({size for layout in self.layouts for size in layout.game.sizes})
        book.add([title_page(spec, sizes, design, self._motif(self.layouts[0], 0), self.files)])
        book.add(copyright_pages(spec, design, self.files))
        if spec.matter.dedication:
            book.turn_to_right()
            book.add(dedication_pages(spec.matter.dedication, design, self.files))
            book.turn_to_right()
        book.add([_CONTENTS] * contents_length)
        self._add_pages_at(book, "front")
        self._add_chapters(book, chapters)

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
        if self.has_openers:
            book.turn_to_right()
            start = book.next_page
            part = index + 1 if len(self.layouts) > 1 else None
            display = Display(layout.title, below=game.blurb, notes=notes, part=part)
            motif = self._motif(layout, index + 1)
            book.add([opener(PageKind.OPENER, display, self.design, motif, index)])
        book.add_puzzles(layout, spec.print.single_sided and self.design.format.is_printed)
        if not self.has_openers and book.pages[start - 1] is BLANK:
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
        if self.has_openers:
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
                chapter = own_chapter(text, title, kind, self.design, self.files)
                book.add(chapter_pages(chapter, self.design), chapter.title)
