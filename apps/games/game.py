"""All that the rest of Dominopress asks of a game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from apps.book.puzzles import BookPuzzle, BookRecipe
from apps.book.section import SectionSettings
from apps.book.spec import BookSpec
from apps.games.editing import Editing
from apps.proofing.printed import Reader
from apps.typesetting.game import PrintedGame
from apps.typesetting.layout.misfit import Remedy


class Game(PrintedGame, Reader, Protocol):
    """`kind` names the game in sections and in puzzles' records, and `label` in the studio."""

    label: str

    @property
    def settings(self) -> type[SectionSettings]:
        """The table of its sections."""

    @property
    def editing(self) -> Editing: ...

    def load(self, record: Mapping[str, Any]) -> BookPuzzle:
        """A puzzle from the record that it wrote."""

    def recipes(self, section: Any) -> tuple[BookRecipe, ...]:
        """One for each puzzle, in order. This may run a solver, and refuses what cannot exist."""

    def recipes_of(self, section: Any, puzzles: Sequence[Any]) -> tuple[BookRecipe, ...]:
        """Enough to plan the pages of puzzles that are already made. It runs no solver."""

    def count_own_puzzles(self, unchecked_section: Mapping[str, Any]) -> int:
        """How many `recipes` would have to prove, so that too many are refused without a wait."""

    def check_together(self, spec: BookSpec) -> None:
        """Refuses what is wrong only with the book's sections of this game taken together."""

    def rearrangements(self, section: Any, path: str) -> Iterable[Remedy]:
        """Changes that may make a section fit its page, and lose nothing."""

    def omissions(self, section: Any, path: str) -> Iterable[Remedy]:
        """What can be left off its pages to make it fit, the least missed first."""

    def last_resorts(self, spec: BookSpec, index: int) -> Iterable[Remedy]:
        """Changes that may make it fit, but with other puzzles."""
