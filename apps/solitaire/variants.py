"""The variants of Domino Solitaire, and the grades of its deals."""

from dataclasses import dataclass
from enum import StrEnum

from apps.wording.catalog import english


@dataclass(frozen=True)
class Rules:
    """What differs between variants. `size` is the set's highest face."""

    size: int
    hand_size: int
    branching: bool = False

    @property
    def tile_count(self) -> int:
        return (self.size + 1) * (self.size + 2) // 2

    @property
    def boneyard_size(self) -> int:
        return self.tile_count - self.hand_size - 1

    @property
    def goal(self) -> int:
        """How many tiles on the table win, the foundation included.

        In a set of odd size each face meets an odd number of other faces. A chain uses them in
        pairs, except at its two ends, so all faces but two are left on a tile that is not laid.
        """
        if self.branching or self.size % 2 == 0:
            return self.tile_count
        return self.tile_count - (self.size - 1) // 2


class Variant(StrEnum):
    STANDARD = "standard"
    DRAW_FIVE = "draw-five"
    BRANCHING = "branching"
    DOUBLE_NINE = "double-nine"

    @property
    def label(self) -> str:
        return _DETAILS[self][0]

    @property
    def rules(self) -> Rules:
        return _DETAILS[self][1]

    @property
    def summary(self) -> str:
        """In English, for the studio."""
        return english().say(f"variant_summary_{self.name.lower()}")


_DETAILS = {
    Variant.STANDARD: ("Standard", Rules(size=6, hand_size=7)),
    Variant.DRAW_FIVE: ("Draw Five", Rules(size=6, hand_size=5)),
    Variant.BRANCHING: ("Branching", Rules(size=6, hand_size=7, branching=True)),
    Variant.DOUBLE_NINE: ("Double-Nine", Rules(size=9, hand_size=7)),
}


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Grading(StrEnum):
    """The player whose wins give a deal its grade. Each picks evenly among the moves they allow."""

    DOUBLES_FIRST = "doubles-first"
    RANDOM = "random"
