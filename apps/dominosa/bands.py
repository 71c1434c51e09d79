"""The range of effort that each level's paced boards keep to, so that a book climbs."""

from dataclasses import dataclass
from math import inf

from apps.dominosa.board import Difficulty, tile_set
from apps.dominosa.pace import PACED_LEVELS, Pace

# For each size: where Basic, Hard and Extreme begin, and where Extreme ends. Each level ends where
# the next begins. `python -m benchmarks.paced` shows how the boards fill them.
_EDGES = {
    2: (4, 18, 42, 80),
    3: (5, 18, 42, 80),
    4: (9, 26, 52, 90),
    5: (15, 32, 64, 115),
    6: (27, 56, 108, 195),
    7: (38, 70, 130, 215),
    8: (54, 90, 160, 245),
    9: (76, 128, 215, 300),
    10: (104, 160, 255, 345),
    11: (136, 200, 300, 395),
    12: (172, 255, 360, 460),
    13: (225, 305, 415, 520),
    14: (280, 365, 480, 590),
    15: (335, 435, 560, 680),
}


@dataclass(frozen=True)
class Band:
    least: float
    most: float

    def distance(self, effort: float) -> float:
        return max(self.least - effort, effort - self.most, 0)

    def half(self, index: int) -> "Band":
        """The lower and upper halves in turn, so that even a short section spans its band."""
        if self.most == inf:
            return self
        middle = (self.least + self.most) / 2
        return Band(middle, self.most) if index % 2 else Band(self.least, middle)


def band_for(size: int, level: Difficulty, pace: Pace, given: int = 0) -> Band:
    """Given tiles leave less to do, so the floor falls with the share of the tiles that is left."""
    if pace is Pace.COLD:
        return Band(0, inf)
    rank, tiles = PACED_LEVELS.index(level), len(tile_set(size))
    least, most = _EDGES[size][rank : rank + 2]
    return Band(least * (tiles - given) / tiles, most)
