"""Pages in their order, with the blanks that put each on its proper side."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Deferred
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.answers import Answer, AnswerPage
from apps.typesetting.pages.contents import ContentsLine
from apps.typesetting.pages.hints import Hints, hints_chapters
from apps.typesetting.pages.matter import chapter_pages
from apps.typesetting.pages.page import BLANK, Page
from apps.typesetting.pages.place import Place, Slot
from apps.typesetting.pages.puzzles import PuzzlePage
from apps.typesetting.plan.sections import SectionLayout


class PageSequence:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.pages: list[Page] = []
        self.entries: list[ContentsLine] = []
        self.numbers: dict[int, range] = {}
        self._places: list[Place] = []
        self._answers: dict[int, list[Slot]] = defaultdict(list)
        self._hint_pages: dict[int, list[int]] = defaultdict(list)

    @property
    def next_page(self) -> int:
        return len(self.pages) + 1

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(
            Place(
                place.number,
                place.section,
                place.index,
                place.slot,
                tuple(self._answers[place.number]),
                tuple(self._hint_pages[place.number]),
            )
            for place in self._places
        )

    def turn_to_right(self) -> None:
        if self.design.is_left_page(self.next_page):
            self.pages.append(BLANK)

    def turn_to_left(self) -> None:
        if self.design.format.is_printed and not self.design.is_left_page(self.next_page):
            self.pages.append(BLANK)

    def add(self, pages: Iterable[Page], title: str = "") -> None:
        """Pages with a `title` are listed in the contents."""
        if title:
            self.entries.append(ContentsLine(title, self.next_page))
        self.pages += pages

    def add_puzzles(self, layout: SectionLayout, single_sided: bool) -> None:
        first = len(self._places) + 1
        numbers = self.numbers[layout.index] = range(first, first + len(layout.answer_counts))
        boxes = layout.puzzles.boxes
        for start in range(0, len(numbers), len(boxes)):
            if single_sided:
                self.turn_to_right()
            elif layout.facing:
                self.turn_to_left()
            here = numbers[start : start + len(boxes)]
            for number, box in zip(here, boxes, strict=False):
                slot = Slot(self.next_page, box)
                self._places.append(Place(number, layout.index, number - first, slot))
            self.pages.append(
                PuzzlePage(
                    kind=PageKind.PUZZLES,
                    running_title=layout.title,
                    section=layout.index,
                    game=layout.game,
                    numbers=here,
                    frame=layout.puzzles.frame,
                    head=layout.puzzles_head,
                )
            )
            if single_sided:
                self.turn_to_right()
            elif layout.facing:
                self._add_facing_answers(layout, here)

    def add_answers(self, layout: SectionLayout) -> None:
        """A puzzle's answers share a page wherever one page can hold them."""
        if (grid := layout.answers) is None:
            return
        waiting: list[Answer] = []
        for number, count in zip(self.numbers[layout.index], layout.answer_counts, strict=True):
            for which in range(count):
                needed = 1 if which else count
                if waiting and len(waiting) + needed > len(grid.boxes):
                    self._add_answer_page(layout, waiting)
                    waiting = []
                self._answers[number].append(Slot(self.next_page, grid.boxes[len(waiting)]))
                waiting.append(Answer(number, which, grid.frame))
        self._add_answer_page(layout, waiting)

    def add_hints(self, layouts: Sequence[SectionLayout], section: int | None = None) -> None:
        hints = [
            Hints(
                layout.title,
                layout.game,
                listed,
                {number: self._places[number - 1].page for number in self.numbers[layout.index]},
            )
            for layout in layouts
            if layout.has_hints
            for listed in layout.game.hint_lists
        ]
        if not hints:
            return
        for chapter in hints_chapters(hints, self.design.wording):
            nested = section is not None
            self.entries.append(ContentsLine(chapter.title, self.next_page, "", section, nested))
            for page in chapter_pages(chapter, self.design, section):
                for row in (mark for mark in page.marks if isinstance(mark, Deferred)):
                    for number in row.numbers:
                        self._hint_pages[number].append(self.next_page)
                self.pages.append(page)

    def _add_facing_answers(self, layout: SectionLayout, numbers: range) -> None:
        answers = []
        for number in numbers:
            place = self._places[number - 1]
            grid = layout.facing[layout.answer_counts[place.index]]
            for which, box in enumerate(grid.boxes):
                box = box.moved(place.slot.box.left_pt, place.slot.box.top_pt)
                self._answers[number].append(Slot(self.next_page, box))
                answers.append(Answer(number, which, grid.frame))
        self._add_answer_page(layout, answers)

    def _add_answer_page(self, layout: SectionLayout, answers: Sequence[Answer]) -> None:
        self.pages.append(
            AnswerPage(
                kind=PageKind.ANSWERS,
                running_title=self.design.wording.say("answers_title"),
                section=layout.index,
                game=layout.game,
                head=() if layout.facing else layout.answers_head,
                answers=tuple(answers),
            )
        )
