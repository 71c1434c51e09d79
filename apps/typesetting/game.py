"""The interface that each game gives the page plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

from apps.book.layout import MatterSettings
from apps.book.spec import BookPuzzle
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter
from apps.units import MM_PT

# Room to write in.
LEAST_PUZZLE_CELL_PT = 9 * MM_PT


@dataclass(frozen=True)
class Fit:
    """A layout that holds any puzzle of a section, or any one of its answers.

    `draw` takes the puzzle and the index of the answer (0 for the puzzle itself). `cell_pt` is
    the largest cell that it draws: of two ways to divide a page, the larger cell wins.
    """

    width_pt: float
    height_pt: float
    cell_pt: float
    draw: Callable[[Any, int], Figure]


class Game(Protocol):
    """One section's puzzles, as pages see them. `index` counts from 0 within the section."""

    name: str  # "Domino Logic"
    noun: str  # "Puzzle", as in "Puzzle 12"
    faces: FaceStyle
    size: int  # The highest face in the section.
    blurb: str  # A sentence or two for the section's opener.

    def __init__(self, section: Any, faces: FaceStyle, design: Design) -> None: ...

    @property
    def longest_hint(self) -> str:
        """Sizes the slot of each hint. Empty if the game has none."""

    def labels(self, index: int) -> tuple[str, ...]:
        """What is printed beside the number, the level first: ("Hard", "Double-6")."""

    def answer_count(self, index: int) -> int:
        """How many answers are printed."""

    def matches(self, index: int, puzzle: Any) -> bool:
        """Whether the labels and the count of answers are true of this puzzle."""

    def fit_puzzle(self, width_pt: float, height_pt: float) -> Fit | None:
        """The largest legible layout in that room, if there is one."""

    def fit_answer(self, width_pt: float, height_pt: float) -> Fit | None: ...

    def hint(self, puzzle: Any) -> str: ...

    def sample(self, index: int) -> BookPuzzle:
        """An unproved puzzle, made at once, for previews."""

    def closing(self) -> Sequence[Chapter]:
        """Pages that follow the section's puzzles."""

    @classmethod
    def teaching(cls, games: Sequence[Self], matter: MatterSettings) -> Sequence[Chapter]:
        """The front matter that teaches all of a book's sections of this game."""
