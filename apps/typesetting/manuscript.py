"""A book's settings with what each of its places asks for: all that a page plan is made from."""

from dataclasses import dataclass, field
from functools import cached_property

from apps.book.puzzles import BookRecipe
from apps.book.spec import BookSpec
from apps.figures.ownfiles.model import OwnFiles
from apps.typesetting.game import PrintedGame
from apps.wording.sentences import Wording


@dataclass(frozen=True)
class Section:
    """`recipes` has one for each puzzle, in the order of the book."""

    game: PrintedGame
    recipes: tuple[BookRecipe, ...]


@dataclass(frozen=True, eq=False)
class Manuscript:
    """`sections` go with `spec.sections`, one for one."""

    spec: BookSpec
    sections: tuple[Section, ...]
    wording: Wording
    files: OwnFiles = field(default_factory=dict)

    @cached_property
    def recipes(self) -> tuple[BookRecipe, ...]:
        return tuple(recipe for section in self.sections for recipe in section.recipes)

    def section_of(self, recipe: BookRecipe) -> int:
        """The index of the last section that uses a recipe."""
        return max(index for index, each in enumerate(self.sections) if recipe in each.recipes)

    @property
    def games(self) -> dict[PrintedGame, list[int]]:
        """The indexes of each game's sections, the games in the order of their first."""
        games: dict[PrintedGame, list[int]] = {}
        for index, section in enumerate(self.sections):
            games.setdefault(section.game, []).append(index)
        return games
