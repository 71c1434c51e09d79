"""What a section asks for, and the seeded stream of challenges that answers it."""

from dataclasses import dataclass
from random import Random

from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import shuffled_deal
from apps.solitaire.grading import grade_for, random_wins
from apps.solitaire.solver import Verdict, solve
from apps.solitaire.variants import Grade, Variant

SHUFFLES = 200


@dataclass(frozen=True)
class Recipe:
    variant: Variant
    grade: Grade

    @property
    def key(self) -> str:
        return f"solitaire/{self.variant}/{self.grade}"

    @property
    def supply(self) -> int | None:
        """Deals never run out."""
        return None

    def make(self, seed: int, index: int) -> Challenge | None:
        """Candidate `index` of this recipe's stream, or None if its shuffles all missed."""
        chance = Random(f"{self.key}/{seed}/{index}")
        for _ in range(SHUFFLES):
            deal = shuffled_deal(self.variant.rules, chance)
            solution = solve(deal)
            if solution.verdict is not Verdict.WINNABLE:
                continue
            won_plays = random_wins(deal)
            if grade_for(self.variant, won_plays) is self.grade:
                return Challenge(self.variant, self.grade, deal, solution.line, won_plays)
        return None


def recipes_for(variant: Variant, grade: Grade | None, count: int) -> tuple[Recipe, ...]:
    """One recipe for each challenge, in order. With no grade: a third of each, rising."""
    grades = [grade] if grade else list(Grade)
    recipes = [Recipe(variant, each) for each in grades]
    return tuple(recipes[index * len(recipes) // count] for index in range(count))
