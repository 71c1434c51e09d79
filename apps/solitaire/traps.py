"""The first choice in a deal that matters, which is what its hint is about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from apps.solitaire.deal import Deal, Move, Tile, tile_of
from apps.solitaire.game import Game, replay
from apps.solitaire.grading import PLAYS
from apps.solitaire.habits import doubles_first
from apps.solitaire.playouts import play_out
from apps.solitaire.solver import Verdict, solve

# A move that takes longer to refute is given the benefit of the doubt.
POSITIONS_PER_MOVE = 3_000
PLAYS_AFTER_A_MISTAKE = 40


@dataclass(frozen=True)
class Trap:
    """After `opening`, `right` can win, as `ending` shows, and `wrong` is proved to lose.

    `ends` are the different open faces there. `stranded` is the tile that the wrong move most
    often leaves unlaid.
    """

    opening: tuple[Move, ...]
    ends: tuple[int, ...]
    right: Move
    ending: tuple[Move, ...]
    wrong: Move
    stranded: Tile

    @property
    def turn(self) -> int:
        """The foundation is turn 1, as in a printed answer."""
        return len(self.opening) + 2


@lru_cache(maxsize=1_000)
def first_trap(deal: Deal, line: tuple[Move, ...]) -> Trap | None:
    """The first along the winning line, or along another if that one passes no trap.

    Only a deal that plays itself has none, and such a deal is never printed.
    """
    if trap := _trap_along(deal, line):
        return trap
    traps = (_trap_along(deal, other) for other in _near_misses(deal))
    return next(filter(None, traps), None)


def loses(deal: Deal, opening: Sequence[Move]) -> bool:
    """Whether it is proved that no win follows these moves."""
    return solve(deal, POSITIONS_PER_MOVE, opening).verdict is Verdict.UNWINNABLE


def _trap_along(deal: Deal, line: tuple[Move, ...]) -> Trap | None:
    game = Game.start(deal)
    for index, right in enumerate(line):
        game = game.draw_to_fit()
        for move in game.moves:
            if move != right and loses(deal, (*game.line, move)):
                ends = tuple(sorted(set(game.ends)))
                stranded = _stranded(deal, (*game.line, move), line)
                return Trap(game.line, ends, right, line[index + 1 :], move, stranded)
        game = game.lay(right)
    return None


def _near_misses(deal: Deal) -> Iterator[tuple[Move, ...]]:
    """Winning lines that each follow a lost game for as long as it could still be won."""
    chance = Random(deal.fingerprint)
    for _ in range(PLAYS):
        lost = play_out(deal, chance)
        if len(lost) + 1 < deal.rules.goal:
            openings = (lost[:length] for length in reversed(range(len(lost))))
            lines = (solve(deal, POSITIONS_PER_MOVE, opening).line for opening in openings)
            if line := next(filter(None, lines), None):
                yield line


def _stranded(deal: Deal, mistake: Sequence[Move], winning_line: Sequence[Move]) -> Tile:
    def habit(moves: Sequence[Move], table: Sequence[Move]) -> Sequence[Move]:
        if len(table) <= len(mistake):
            return [mistake[len(table) - 1]]
        return doubles_first(moves, table)

    chance = Random(deal.fingerprint)
    laid: Counter[Tile] = Counter()
    for _ in range(PLAYS_AFTER_A_MISTAKE):
        laid.update(map(tile_of, play_out(deal, chance, habit)))
    # Of tiles left equally often, a double is the likeliest cause, and then the one drawn first.
    return min(
        map(tile_of, winning_line),
        key=lambda tile: (laid[tile], tile[0] != tile[1], deal.tiles.index(tile)),
    )


def holds(trap: Trap, deal: Deal) -> bool:
    """Whether the right move wins this deal, and the wrong one loses it."""
    won = replay(deal, (*trap.opening, trap.right, *trap.ending)).won
    return won and loses(deal, (*trap.opening, trap.wrong))
