"""Finds a winning line for a deal, or proves that it has none, by a depth-first search."""

from dataclasses import dataclass
from enum import StrEnum

from apps.solitaire.deal import Deal, Move, full_set
from apps.solitaire.game import first_ends, replay

POSITIONS = 100_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    line: tuple[Move, ...]
    positions: int


class _OutOfWork(Exception):
    pass


def solve(deal: Deal, positions: int = POSITIONS) -> Solution:
    search = _Search(deal, positions)
    try:
        found = search.run()
    except _OutOfWork:
        return Solution(Verdict.UNDECIDED, (), positions)
    if not found:
        return Solution(Verdict.UNWINNABLE, (), len(search.seen))
    line = tuple(reversed(search.moves_back))
    if not replay(deal, line).won:
        raise AssertionError(f"The search's line does not win {deal}")
    return Solution(Verdict.WINNABLE, line, len(search.seen))


class _Search:
    def __init__(self, deal: Deal, positions: int) -> None:
        self.deal = deal
        self.positions = positions
        self.seen: set[tuple[int, int, tuple[int, ...]]] = set()
        self.moves_back: list[Move] = []
        tiles = full_set(deal.rules)
        self.bit = {tile: 1 << index for index, tile in enumerate(tiles)}
        self.faces = {bit: tile for tile, bit in self.bit.items()}
        self.with_face = [
            sum(self.bit[tile] for tile in tiles if face in tile)
            for face in range(deal.rules.size + 1)
        ]
        self.boneyard = [self.bit[tile] for tile in deal.boneyard]

    def run(self) -> bool:
        hand = sum(self.bit[tile] for tile in self.deal.hand)
        return self.wins(hand, 0, tuple(sorted(first_ends(self.deal))), self.deal.rules.goal - 1)

    def wins(self, hand: int, drawn: int, ends: tuple[int, ...], needed: int) -> bool:
        if not needed:
            return True
        fits = 0
        for face in ends:
            fits |= self.with_face[face]
        while not hand & fits:
            if drawn == len(self.boneyard):
                return False
            hand |= self.boneyard[drawn]
            drawn += 1
        if (hand, drawn, ends) in self.seen:
            return False
        self.seen.add((hand, drawn, ends))
        if len(self.seen) > self.positions:
            raise _OutOfWork
        for face in sorted(set(ends)):
            tiles = hand & self.with_face[face]
            while tiles:
                bit = tiles & -tiles
                tiles ^= bit
                other = sum(self.faces[bit]) - face
                after = list(ends)
                after.remove(face)
                after += [other] * (3 if self.deal.rules.branching and other == face else 1)
                if self.wins(hand ^ bit, drawn, tuple(sorted(after)), needed - 1):
                    self.moves_back.append((face, other))
                    return True
        return False
