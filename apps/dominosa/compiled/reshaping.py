"""Annealing a board toward a pace, by the same moves as `repair`, among the `movable` cells."""

from typing import Any

from apps.dominosa.compiled import codes
from apps.dominosa.compiled.chance import below, exchange
from apps.dominosa.compiled.jit import entry, inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import TILE, option
from apps.dominosa.compiled.repair import count_flaws, keeps_pins, tolerance
from apps.dominosa.compiled.stalls import pace_cost

_MOVES_PER_RUN = 40
_UNSCORED = 1_000_000


@entry
def reshape(position: Position, runs: int, is_paced: bool) -> bool:
    """Reach a board with the pace asked for, within so many `runs` of the rules.

    From a board that `is_paced` already, reach another. With no runs, only judge the board.
    """
    flaws = count_flaws(position, codes.ONLY_PLACE, 1) if runs else 0
    cost, one, other = 0 if is_paced else _UNSCORED, 0, 0
    position.suspect_count = 0
    for move in range(_MOVES_PER_RUN * runs + 1):
        # The first pass swaps a tile with itself, which scores the board as it stands.
        if move or is_paced:
            one, other = _propose(position)
            if not _changes(position, one, other) or not keeps_pins(position, one, other):
                continue
        exchange(position, one, other)
        new_flaws = count_flaws(position, codes.ONLY_PLACE, 1) if runs else 0
        if new_flaws > flaws:
            exchange(position, one, other)
            continue
        flaws = new_flaws
        if flaws:
            continue
        ceiling = 0 if is_paced else cost + tolerance(position)
        new_cost = pace_cost(position, ceiling)
        if new_cost == 0:
            return True
        if new_cost <= ceiling:
            cost = new_cost
            _find_suspects(position)
        else:
            exchange(position, one, other)
        runs -= 1
        if runs <= 0:
            break
    return False


@inner
def _changes(position: Position, one: int, other: int) -> Any:
    face, mate = position.face, position.mate
    return (face[one] != face[other]) | (face[mate[one]] != face[mate[other]])


@inner
def _propose(position: Position) -> tuple[Any, Any]:
    """Two cells whose tiles are to swap. The first is mostly one that the rules left open."""
    if position.suspect_count and below(position, 4):
        one = position.suspects[below(position, position.suspect_count)]
    else:
        one = position.movable[below(position, position.movable_count)]
    if not below(position, 5):
        return one, position.mate[one]
    other = position.movable[below(position, position.movable_count)]
    if below(position, 5) < 2:
        # Tiles that share a face change only one cell each, which spoils less of what was reached.
        for _ in range(position.movable_count):
            if position.face[other] == position.face[one] and other != one:
                break
            other = position.movable[below(position, position.movable_count)]
    return one, other


@inner
def _find_suspects(position: Position) -> None:
    """The cells that the rules left open; or, on a board that never stalled, its easy starts."""
    position.suspect_count = 0
    for which in range(position.movable_count):
        cell = position.movable[which]
        if position.settled[cell]:
            continue
        is_start = position.left[cell] == 1
        for choice in range(position.left[cell]):
            is_start |= position.left[position.items_of[option(position, cell, choice), TILE]] == 1
        if position.stall_count or is_start:
            position.suspects[position.suspect_count] = cell
            position.suspect_count += 1
