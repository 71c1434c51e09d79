"""Random numbers, tilings and deals, from a state that we carry ourselves."""

from typing import Any

import numpy as np

from apps.dominosa.compiled.jit import entry, inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import across

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)
_WALKS_PER_CELL = 3


@inner
def below(position: Position, bound: int) -> Any:
    """A random number from 0 to `bound` - 1, by SplitMix64."""
    mixed = np.uint64(position.random) + _STEP
    position.random = np.int64(mixed)
    mixed = (mixed ^ mixed >> np.uint64(30)) * _FIRST_MIX
    mixed = (mixed ^ mixed >> np.uint64(27)) * _SECOND_MIX
    return np.int64(mixed >> np.uint64(32)) * bound >> 32


@entry
def shuffle(position: Position) -> None:
    """Turn the covering in `mate` into a random one, and deal the set onto it."""
    for _ in range(_WALKS_PER_CELL * position.cells):
        _walk(position)
    low = high = dealt = 0
    for cell in range(position.cells):
        if cell > position.mate[cell]:
            continue
        position.face[cell], position.face[position.mate[cell]] = low, high
        low, high = (low, high + 1) if high < position.size else (low + 1, low + 1)
        position.suspects[dealt] = cell
        dealt += 1
        exchange(position, cell, position.suspects[below(position, dealt)])
    for cell in range(position.cells):
        if cell < position.mate[cell] and below(position, 2):
            exchange(position, cell, position.mate[cell])


@inner
def _walk(position: Position) -> None:
    """Lift a tile, and let one of the two bare cells wander until it is back beside the other.

    A walk is as likely as its reverse, so all coverings become equally likely. Turning pairs of
    tiles would not do: it cannot move a ring of tiles around a hole.
    """
    home = below(position, position.cells)
    bare = position.mate[home]
    while True:
        placement = position.touching[bare, below(position, position.degree[bare])]
        beside = across(position, placement, bare)
        freed = position.mate[beside]
        position.mate[bare], position.mate[beside] = beside, bare
        if beside == home:
            return
        bare = freed


@inner
def exchange(position: Position, one: int, other: int) -> None:
    """Swap the tiles on two cells, or turn the tile if both are its own. Twice undoes it."""
    face, mate = position.face, position.mate
    face[one], face[other] = face[other], face[one]
    if mate[one] != other:
        face[mate[one]], face[mate[other]] = face[mate[other]], face[mate[one]]
