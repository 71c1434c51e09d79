"""How forgiving a deal is: the share of a fixed number of seeded random plays that win it."""

from random import Random

from apps.solitaire.deal import Deal
from apps.solitaire.playouts import wins
from apps.solitaire.variants import Grade, Variant

PLAYS = 400

# The fewest random wins of an easy deal and of a medium one.
LEAST_WINS = {
    Variant.STANDARD: (160, 60),
    Variant.DRAW_FIVE: (160, 60),
    Variant.BRANCHING: (200, 100),
    Variant.DOUBLE_NINE: (40, 10),
}


def random_wins(deal: Deal) -> int:
    """Depends on the deal alone, so that anyone who has the printed deal gets the same grade."""
    chance = Random(deal.fingerprint)
    return sum(wins(deal, chance) for _ in range(PLAYS))


def grade_for(variant: Variant, won_plays: int) -> Grade:
    easy, medium = LEAST_WINS[variant]
    if won_plays >= easy:
        return Grade.EASY
    return Grade.MEDIUM if won_plays >= medium else Grade.HARD
