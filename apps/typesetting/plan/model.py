"""The page plan: all that is known of a book before one puzzle is made."""

from collections.abc import Mapping
from dataclasses import dataclass

from apps.book.spec import BookPuzzle, BookSpec
from apps.figures.pictures.pack import FacePack
from apps.printers.formats import PrintFormat
from apps.typesetting.game import Game
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark
from apps.typesetting.pages.footer import footer
from apps.typesetting.pages.page import Page, PageKind


@dataclass(frozen=True)
class Slot:
    """The part of a page that one puzzle or answer has to itself, its captions included."""

    page: int
    box: Box


@dataclass(frozen=True)
class Place:
    """Where a puzzle is printed. `number` counts from 1, `section` and `index` in it from 0."""

    number: int
    section: int
    index: int
    slot: Slot
    answers: tuple[Slot, ...] = ()
    hint_page: int | None = None

    @property
    def page(self) -> int:
        return self.slot.page

    @property
    def answer_page(self) -> int | None:
        return self.answers[0].page if self.answers else None


@dataclass(frozen=True)
class Entry:
    """A line of the contents, and a bookmark."""

    title: str
    page: int
    detail: str = ""
    section: int | None = None
    nested: bool = False


@dataclass(frozen=True)
class SectionPlan:
    game: Game
    numbers: range
    cell_pt: float
    answer_cell_pt: float | None
    answers_per_page: int | None


@dataclass(frozen=True, eq=False)
class Plan:
    """Pages are numbered from 1, as they are printed: page n is `pages[n - 1]`."""

    spec: BookSpec
    packs: Mapping[str, FacePack]
    design: Design
    sections: tuple[SectionPlan, ...]
    pages: tuple[Page, ...]
    places: tuple[Place, ...]
    entries: tuple[Entry, ...]

    @property
    def format(self) -> PrintFormat:
        return self.design.format

    @property
    def page_count(self) -> int:
        return len(self.pages)

    @property
    def gutter_in(self) -> float:
        """The inside margin."""
        return self.design.gutter_in

    def pages_of(self, *kinds: PageKind) -> tuple[int, ...]:
        return tuple(number for number, page in enumerate(self.pages, 1) if page.kind in kinds)

    def marks(self, number: int) -> list[Mark]:
        """Everything that is printed on a page."""
        page = self.pages[number - 1]
        marks = list(page.compose(self))
        if page.running_title is not None:
            marks += footer(self.design, number, self.spec.title, page.running_title)
        return marks

    def box_on_page(self, slot: Slot) -> Box:
        """The slot's box, from the top left corner of the PDF's page."""
        return slot.box.moved(*self.design.origin_pt(slot.page))

    def sample(self, number: int) -> BookPuzzle:
        """An unproved stand-in for a puzzle, for previews."""
        place = self.places[number - 1]
        return self.sections[place.section].game.sample(place.index)
