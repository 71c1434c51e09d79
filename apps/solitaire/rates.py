"""How often each way of playing wins. The tips quote these figures.

Those in the browser are for a shuffled deal with the boneyard hidden, and those in a book for the
open deals that it prints.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random

from apps.solitaire import habits
from apps.solitaire.deal import Deal, shuffled_deal
from apps.solitaire.playouts import Habit, wins
from apps.solitaire.recipe import recipes_for
from apps.solitaire.variants import Grading, Variant

MEASURED_DEALS = 20_000
MEASURED_CHALLENGES, PLAYS_OF_A_CHALLENGE = 150, 40


class Way(StrEnum):
    RANDOM = auto()
    DOUBLES_LAST = auto()
    HEAVY_FIRST = auto()
    DOUBLES_FIRST = auto()
    LEAST_LAID = auto()
    WAIT_FOR_DOUBLES = auto()
    NEXT_DOUBLE = auto()


# The ways that need no sight of the boneyard.
HABITS: dict[Way, Habit | None] = {
    Way.RANDOM: None,
    Way.DOUBLES_LAST: habits.doubles_last,
    Way.HEAVY_FIRST: habits.heavy_first,
    Way.DOUBLES_FIRST: habits.doubles_first,
    Way.LEAST_LAID: habits.in_turn(habits.doubles_first, habits.leave_the_least_laid),
    Way.WAIT_FOR_DOUBLES: habits.in_turn(habits.doubles_first, habits.wait_for_doubles),
}

# Percentages, in the order of `HABITS`, from `python -m benchmarks.solitaire --rates`.
_MEASURED = {
    Variant.STANDARD: (17.7, 4.3, 15.8, 32.0, 35.4, 33.5),
    Variant.DRAW_FIVE: (17.2, 4.3, 15.8, 31.0, 34.5, 32.8),
    Variant.BRANCHING: (45.1, 29.5, 45.1, 53.8, 55.4, 75.0),
    Variant.DOUBLE_NINE: (1.4, 0.1, 1.2, 4.2, 9.5, 4.4),
}
WIN_PERCENT = {variant: dict(zip(HABITS, row, strict=True)) for variant, row in _MEASURED.items()}

CHALLENGE_WAYS = (
    Way.DOUBLES_LAST,
    Way.RANDOM,
    Way.DOUBLES_FIRST,
    Way.NEXT_DOUBLE,
    Way.WAIT_FOR_DOUBLES,
    Way.LEAST_LAID,
)
# Percentages, in that order, from `python -m benchmarks.solitaire --tips`.
_MEASURED_ON_CHALLENGES = {
    Variant.STANDARD: (3.4, 18.5, 40.0, 45.4, 47.2, 47.8),
    Variant.DRAW_FIVE: (3.1, 18.2, 40.0, 44.4, 46.3, 53.4),
    Variant.BRANCHING: (16.6, 28.2, 36.0, 53.2, 71.9, 45.5),
    Variant.DOUBLE_NINE: (0.3, 5.2, 15.3, 17.6, 14.9, 27.2),
}
CHALLENGE_WIN_PERCENT = {
    variant: dict(zip(CHALLENGE_WAYS, row, strict=True))
    for variant, row in _MEASURED_ON_CHALLENGES.items()
}


def measure_win_percent(variant: Variant, way: Way, deals: int = MEASURED_DEALS) -> float:
    """Every way plays the same seeded deals."""
    dealer, player = Random(f"deals/{variant}"), Random(f"plays/{variant}")
    won = sum(wins(shuffled_deal(variant.rules, dealer), player, HABITS[way]) for _ in range(deals))
    return 100 * won / deals


def challenge_deals(variant: Variant, count: int = MEASURED_CHALLENGES) -> list[Deal]:
    """Deals as a book prints them, a third of each grade."""
    recipes = recipes_for(variant, None, count, Grading.DOUBLES_FIRST)
    made = (recipe.make(1, index) for index, recipe in enumerate(recipes))
    return [challenge.deal for challenge in made if challenge]


def measure_challenge_win_percent(deals: Sequence[Deal], way: Way) -> float:
    player, won = Random("plays/challenges"), 0
    for deal in deals:
        if way is Way.NEXT_DOUBLE:
            habit: Habit | None = habits.in_turn(
                habits.doubles_first, habits.steer_to_next_double(deal)
            )
        else:
            habit = HABITS[way]
        won += sum(wins(deal, player, habit) for _ in range(PLAYS_OF_A_CHALLENGE))
    return 100 * won / (len(deals) * PLAYS_OF_A_CHALLENGE)
