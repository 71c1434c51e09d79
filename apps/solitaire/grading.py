"""How forgiving a deal is: the share of a fixed number of seeded plays that win it."""

from collections.abc import Iterator
from itertools import accumulate
from math import sqrt
from random import Random

from apps.solitaire.deal import Deal
from apps.solitaire.habits import doubles_first
from apps.solitaire.playouts import wins
from apps.solitaire.variants import Grade, Grading, Variant

PLAYS = 1_000
# A deal is given up when its wins so far are this many standard deviations outside the grade.
_HOPELESS = 2
_PLAYS_BETWEEN_LOOKS = 20


def _ranges(*bounds: tuple[int, int]) -> dict[Grade, range]:
    return {it: range(least, most + 1) for it, (least, most) in zip(Grade, bounds, strict=True)}


# The fewest and the most wins of an easy, a medium and a hard deal. A deal that plays itself has
# no grade. With doubles first, nor has one in the gaps, which are so wide that other seeds cannot
# carry a deal across them.
_DOUBLE_SIX = _ranges((620, 830), (280, 480), (0, 140))
WINS = {
    Grading.DOUBLES_FIRST: {
        Variant.STANDARD: _DOUBLE_SIX,
        Variant.DRAW_FIVE: _DOUBLE_SIX,
        Variant.BRANCHING: _DOUBLE_SIX,
        Variant.DOUBLE_NINE: _ranges((220, 830), (50, 120), (0, 5)),
    },
    Grading.RANDOM: {
        Variant.STANDARD: _ranges((400, 900), (150, 399), (0, 149)),
        Variant.DRAW_FIVE: _ranges((400, 900), (150, 399), (0, 149)),
        Variant.BRANCHING: _ranges((500, 900), (200, 499), (0, 199)),
        Variant.DOUBLE_NINE: _ranges((10, 900), (1, 9), (0, 0)),
    },
}


def _plays(deal: Deal, grading: Grading) -> Iterator[int]:
    """Seeded by the deal alone, so that anyone who has the printed deal gets the same grade."""
    chance = Random(deal.fingerprint)
    habit = doubles_first if grading is Grading.DOUBLES_FIRST else None
    return (int(wins(deal, chance, habit)) for _ in range(PLAYS))


def count_wins(deal: Deal, grading: Grading) -> int:
    return sum(_plays(deal, grading))


def wins_within(deal: Deal, grading: Grading, wanted: range) -> int | None:
    """What `count_wins` gives, if that is in the range. Most other deals are given up early."""
    # Giving up loses a few deals at the edge of a grade. Books graded by random play were
    # published with those deals, and their seeds must go on giving them.
    may_give_up = grading is not Grading.RANDOM
    won = 0
    for played, won in enumerate(accumulate(_plays(deal, grading)), start=1):
        if may_give_up and played % _PLAYS_BETWEEN_LOOKS == 0:
            nearest = min(max(won / played, wanted[0] / PLAYS), wanted[-1] / PLAYS)
            if abs(won - nearest * played) > _HOPELESS * sqrt(played * nearest * (1 - nearest)):
                return None
    return won if won in wanted else None


def grade_of(deal: Deal, variant: Variant, grading: Grading) -> Grade | None:
    won = count_wins(deal, grading)
    return next((grade for grade, its in WINS[grading][variant].items() if won in its), None)
