"""Whole games played by a fixed habit, with the boneyard unseen: the measure of grades and tips.

This is the rules again, on bit sets, because grading one deal takes hundreds of games. A test
holds it to `Game`, move for move.
"""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from apps.solitaire.deal import Deal, Move
from apps.solitaire.game import first_ends

Habit = Callable[[Sequence[Move], Sequence[Move]], Sequence[Move]]
"""Narrows the legal moves, given them and the tiles on the table."""


@cache
def _move_tables(size: int) -> tuple[list[tuple[int, ...]], list[list[tuple[Move, ...]]]]:
    """For each bit set of faces: the faces, and the moves from each face to them."""
    faces = range(size + 1)
    members = [tuple(face for face in faces if bits >> face & 1) for bits in range(2 << size)]
    return members, [[tuple((face, other) for other in it) for it in members] for face in faces]


def play_out(deal: Deal, chance: Random, habit: Habit | None = None) -> list[Move]:
    """One game's line, picking evenly among the different moves that the habit leaves."""
    rules = deal.rules
    members, moves_from = _move_tables(rules.size)
    # For each face, the bit set of the faces that it shares a tile with in the hand.
    partners = [0] * (rules.size + 1)
    for low, high in deal.hand:
        partners[low] |= 1 << high
        partners[high] |= 1 << low
    ends = [0] * (rules.size + 1)
    showing = 0
    for face in first_ends(deal):
        ends[face] += 1
        showing |= 1 << face
    boneyard = iter(deal.boneyard)
    table: list[Move] = [deal.foundation]
    while True:
        moves: tuple[Move, ...] = ()
        for face in members[showing]:
            moves += moves_from[face][partners[face]]
        if not moves:
            for low, high in boneyard:
                partners[low] |= 1 << high
                partners[high] |= 1 << low
                if ends[low] or ends[high]:
                    break
            else:
                return table[1:]
            continue
        choices = habit(moves, table) if habit else moves
        matched, other = move = choices[int(chance.random() * len(choices))]
        table.append(move)
        partners[matched] &= ~(1 << other)
        partners[other] &= ~(1 << matched)
        if matched != other:
            ends[matched] -= 1
            ends[other] += 1
            showing |= 1 << other
            if not ends[matched]:
                showing ^= 1 << matched
        elif rules.branching:
            ends[matched] += 2


def wins(deal: Deal, chance: Random, habit: Habit | None = None) -> bool:
    return len(play_out(deal, chance, habit)) + 1 == deal.rules.goal
