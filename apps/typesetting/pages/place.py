"""Where a puzzle and its answers are printed."""

from dataclasses import dataclass

from apps.typesetting.layout.box import Box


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
    hint_pages: tuple[int, ...] = ()

    @property
    def hint_page(self) -> int | None:
        return self.hint_pages[0] if self.hint_pages else None

    @property
    def page(self) -> int:
        return self.slot.page

    @property
    def answer_page(self) -> int | None:
        return self.answers[0].page if self.answers else None
