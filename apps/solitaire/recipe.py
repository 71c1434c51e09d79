"""What a section asks for, and the seeded stream of challenges that answers it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from apps.refusal import Refusal
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Deal, Move, shuffled_deal
from apps.solitaire.grading import PLAYS, grade_for, random_wins
from apps.solitaire.solver import solve
from apps.solitaire.table.branches import spread
from apps.solitaire.variants import Grade, Variant

SHUFFLES = 200
# Nearly every win is found within this. Another shuffle is cheaper than a long proof of loss.
POSITIONS_PER_SHUFFLE = 5_000
LAYOUT_ATTEMPTS = 25
# A deal that plays itself is no challenge.
MOST_RANDOM_WINS = 0.9 * PLAYS
SAMPLES = 4

Winnable = tuple[Deal, tuple[Move, ...]]


def winnable_deals(variant: Variant, chance: Random) -> Iterator[Winnable]:
    """Those of a bounded run of shuffles that are proved winnable, each with its line."""
    for _ in range(SHUFFLES):
        deal = shuffled_deal(variant.rules, chance)
        if line := solve(deal, POSITIONS_PER_SHUFFLE).line:
            yield deal, line


def _printable(deal: Deal, line: tuple[Move, ...]) -> bool:
    """A page is planned before its deal exists, so a chain must fit the room kept for it."""
    return not deal.rules.branching or spread(deal.foundation, line, LAYOUT_ATTEMPTS) is not None


@dataclass(frozen=True)
class Recipe:
    variant: Variant
    grade: Grade

    chunk_size = 10
    # A publisher cannot bring deals of their own.
    imported = None

    @property
    def key(self) -> str:
        return f"solitaire/{self.variant}/{self.grade}"

    @property
    def supply(self) -> int | None:
        """Deals never run out."""
        return None

    def make(self, seed: int, index: int) -> Challenge | None:
        """Candidate `index` of this recipe's stream, or None if its shuffles all missed."""
        for deal, line in winnable_deals(self.variant, Random(f"{self.key}/{seed}/{index}")):
            wins = random_wins(deal)
            graded = grade_for(self.variant, wins) is self.grade and wins <= MOST_RANDOM_WINS
            if graded and _printable(deal, line):
                return Challenge(self.variant, self.grade, deal, line, wins)
        return None

    def prepare(self) -> None:
        """Deals need no compiled code."""

    def ran_out(self, found: int, wanted: int) -> Refusal:
        return Refusal(f"Only {found} of {wanted} deals were found. Lower the count.")

    def sample(self, index: int) -> Challenge:
        """A winnable deal that has not been graded, for previews only."""
        return Challenge(self.variant, self.grade, *_sample(self.variant, index % SAMPLES), 0)


@lru_cache(maxsize=SAMPLES * len(Variant))
def _sample(variant: Variant, index: int) -> Winnable:
    return next(it for it in winnable_deals(variant, Random(index)) if _printable(*it))


def recipes_for(variant: Variant, grade: Grade | None, count: int) -> tuple[Recipe, ...]:
    """One recipe for each challenge, in order. With no grade: a third of each, rising."""
    grades = [grade] if grade else list(Grade)
    recipes = [Recipe(variant, each) for each in grades]
    return tuple(recipes[index * len(recipes) // count] for index in range(count))
