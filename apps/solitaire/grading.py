"""How forgiving a deal is: the share of a fixed number of seeded random plays that win it."""

from random import Random

from apps.solitaire.deal import Deal
from apps.solitaire.playouts import wins
from apps.solitaire.variants import Grade, Variant

PLAYS = 1_000

# The fewest random wins of an easy deal and of a medium one. They cut a variant's winnable deals
# roughly into thirds, except that random play never wins half of the double-nine ones.
LEAST_WINS = {
    Variant.STANDARD: (400, 150),
    Variant.DRAW_FIVE: (400, 150),
    Variant.BRANCHING: (500, 200),
    Variant.DOUBLE_NINE: (10, 1),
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
