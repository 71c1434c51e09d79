"""How often each way of playing wins a random deal. The printed tips quote these figures."""

from enum import StrEnum, auto
from random import Random

from apps.solitaire import habits
from apps.solitaire.deal import shuffled_deal
from apps.solitaire.playouts import Habit, wins
from apps.solitaire.variants import Variant

MEASURED_DEALS = 20_000


class Way(StrEnum):
    RANDOM = auto()
    DOUBLES_LAST = auto()
    HEAVY_FIRST = auto()
    DOUBLES_FIRST = auto()
    LEAST_LAID = auto()
    WAIT_FOR_DOUBLES = auto()


HABITS: dict[Way, Habit | None] = {
    Way.RANDOM: None,
    Way.DOUBLES_LAST: habits.doubles_last,
    Way.HEAVY_FIRST: habits.heavy_first,
    Way.DOUBLES_FIRST: habits.doubles_first,
    Way.LEAST_LAID: habits.in_turn(habits.doubles_first, habits.leave_the_least_laid),
    Way.WAIT_FOR_DOUBLES: habits.in_turn(habits.doubles_first, habits.wait_for_doubles),
}

# Percentages, in the order of `Way`, from `python -m benchmarks.solitaire --rates`.
_MEASURED = {
    Variant.STANDARD: (17.7, 4.3, 15.8, 32.0, 35.4, 33.5),
    Variant.DRAW_FIVE: (17.2, 4.3, 15.8, 31.0, 34.5, 32.8),
    Variant.BRANCHING: (45.1, 29.5, 45.1, 53.8, 55.4, 75.0),
    Variant.DOUBLE_NINE: (1.4, 0.1, 1.2, 4.2, 9.5, 4.4),
}
WIN_PERCENT = {variant: dict(zip(Way, row, strict=True)) for variant, row in _MEASURED.items()}


def measure_win_percent(variant: Variant, way: Way, deals: int = MEASURED_DEALS) -> float:
    """Every way plays the same seeded deals."""
    dealer, player = Random(f"deals/{variant}"), Random(f"plays/{variant}")
    won = sum(wins(shuffled_deal(variant.rules, dealer), player, HABITS[way]) for _ in range(deals))
    return 100 * won / deals
