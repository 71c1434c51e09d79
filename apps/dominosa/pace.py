"""How a solve is to feel: what a paced or a cold board promises, in tiles."""

from dataclasses import dataclass
from enum import StrEnum

from apps.dominosa.board import Difficulty, tile_set

PACED_LEVELS = (Difficulty.BASIC, Difficulty.HARD, Difficulty.EXTREME)

OPENING = 2
WIDEST_GROUP = 4  # cells
LONGEST_CHAIN = 8  # placements, counting both of its sides
MOST_HINTS = 3

_TWO_STALLS_FROM = 6
_THREE_STALLS_FROM = 9


class Pace(StrEnum):
    PACED = "paced"
    COLD = "cold"


@dataclass(frozen=True)
class Promise:
    """The bounds on a solve. Each count of tiles is of those settled, the given ones included."""

    least_opening: int
    least_stalls: int
    first_stall_by: int
    last_stall_from: int


def promise_for(size: int, level: Difficulty, pace: Pace, given: int = 0) -> Promise:
    """For one of `PACED_LEVELS`, with so many tiles given."""
    tiles = len(tile_set(size))
    left = tiles - given
    if pace is Pace.COLD:
        return Promise(0, 1, tiles if level is Difficulty.BASIC else given, 0)
    if size < _TWO_STALLS_FROM:
        return Promise(given + OPENING, 1, tiles, 0)
    # Each stall of an Extreme board is heavy work, and a third would make a cliff after Hard.
    stalls = 3 if size >= _THREE_STALLS_FROM and level is not Difficulty.EXTREME else 2
    # Many given tiles would use up the first 35% by themselves.
    first_by = max(35 * tiles // 100, given + left // 4)
    late_percent = 40 if level is Difficulty.HARD else 50
    last_from = given + (late_percent * left + 99) // 100
    return Promise(given + OPENING, stalls, first_by, last_from)
