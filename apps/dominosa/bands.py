"""The range of effort that each level's paced boards keep to, so that a book climbs."""

from dataclasses import dataclass
from math import inf

from apps.dominosa.board import Difficulty, tile_set
from apps.dominosa.pace import PACED_LEVELS, Pace

# For each size: where Basic, Hard and Extreme begin, and where Extreme ends. Each level ends where
# the next begins. `python -m benchmarks.climb` shows how the boards fill them.
_EDGES = {
    2: (4, 20),
    3: (5, 22, 46, 95),
    4: (9, 28, 56, 115),
    5: (15, 34, 68, 135),
    6: (27, 60, 112, 200),
    7: (38, 76, 135, 230),
    8: (55, 96, 165, 270),
    9: (76, 135, 205, 320),
    10: (105, 165, 245, 360),
    11: (135, 205, 295, 410),
    12: (170, 260, 350, 480),
    13: (220, 310, 410, 540),
    14: (275, 375, 470, 620),
    15: (335, 450, 560, 720),
}


@dataclass(frozen=True)
class Band:
    least: float
    most: float

    def distance(self, effort: float) -> float:
        return max(self.least - effort, effort - self.most, 0)

    def part(self, index: int) -> "Band":
        """The low, high and middle thirds in turn, so that even a short section spans its band."""
        if self.most == inf:
            return self
        third = (self.most - self.least) / 3
        least = self.least + third * (0, 2, 1)[index % 3]
        return Band(least, min(least + third, self.most))


def band_for(size: int, level: Difficulty, pace: Pace, given: int = 0) -> Band:
    """Given tiles leave less to do, so the floor falls with the share of the tiles that is left."""
    if pace is Pace.COLD:
        return Band(0, inf)
    rank, tiles = PACED_LEVELS.index(level), len(tile_set(size))
    least, most = _EDGES[size][rank : rank + 2]
    return Band(least * (tiles - given) / tiles, most)
