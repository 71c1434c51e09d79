"""What a game's reader is given, and what it gives back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Protocol

from apps.book.spec import BookSpec
from apps.pdfread.marks import Mark, Part, Text
from apps.proofing.legend import Legend
from apps.wording.sentences import Wording

_LABEL_SEPARATOR = "·"


class Topic(StrEnum):
    """Each is one check of the report."""

    PUZZLES = "read-back-puzzles"
    SOLUTIONS = "read-back-solutions"
    LEVELS = "read-back-levels"
    PACE = "read-back-pace"
    ANSWERS = "read-back-answers"
    HINTS = "read-back-hints"
    REFERENCES = "read-back-references"
    REPEATS = "read-back-repeats"


class Illegible(Exception):
    """Says what could not be read, in words that follow "its board" or "its answer"."""


@dataclass(frozen=True)
class Fault:
    """`problem` follows the puzzle's name: "Puzzle 12: its answer uses 3–4 twice"."""

    topic: Topic
    page: int
    problem: str


@dataclass(frozen=True)
class Excerpt:
    """All that is painted in one slot of a page, in order."""

    page: int
    marks: tuple[Mark, ...]

    @cached_property
    def captions(self) -> frozenset[str]:
        """Each phrase of text, squeezed."""
        texts = {mark.text for mark in self.marks if isinstance(mark, Text)}
        return frozenset(squeezed(each) for text in texts for each in text.split(_LABEL_SEPARATOR))

    def says(self, phrase: str) -> bool:
        return all(squeezed(part) in self.captions for part in phrase.split(_LABEL_SEPARATOR))


@dataclass(frozen=True)
class Printed:
    """One puzzle as the book has it. `section` holds the settings of its section."""

    puzzle: Excerpt
    answers: tuple[Excerpt, ...]
    hint_page: int | None
    legend: Legend
    section: Any
    spec: BookSpec
    wording: Wording


class Reader(Protocol):
    """Reads one game's figures. Numbers and cross-references are checked for it."""

    def read(self, printed: Printed, puzzle: Any) -> Iterator[Fault]: ...

    def proved(self, puzzles: Sequence[Any]) -> Iterator[tuple[Topic, str]]:
        """What reading these puzzles back without a fault has shown, in this game's terms."""


def squeezed(text: str) -> str:
    """Without the spacing and capitals that a theme or a line break may change."""
    return "".join(text.split()).casefold()


def text_of(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Text):
            yield mark.text
        elif isinstance(mark, Part):
            yield from text_of(mark.drawing.marks)
