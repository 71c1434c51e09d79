"""The first choice in a deal that matters, which is what its hint is about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random

from apps import limits
from apps.refusal import Refusal
from apps.solitaire.deal import Deal, Move, Tile, tile_of
from apps.solitaire.game import Game, replay
from apps.solitaire.grading import PLAYS
from apps.solitaire.habits import doubles_first
from apps.solitaire.playouts import Habit, play_out
from apps.solitaire.solver import Verdict, solve

# A move that takes longer to refute is given the benefit of the doubt.
POSITIONS_PER_MOVE = 2_000
NEAR_MISSES = 3
PLAYS_AFTER_A_MISTAKE = 40


@dataclass(frozen=True)
class Trap:
    """After `opening`, `right` can win, as `ending` shows, and `wrong` is proved to lose.

    `stranded` is the tile that the wrong move most often leaves unlaid.
    """

    opening: tuple[Move, ...]
    right: Move
    ending: tuple[Move, ...]
    wrong: Move
    stranded: Tile

    @property
    def turn(self) -> int:
        """The foundation is turn 1, as in a printed answer."""
        return len(self.opening) + 2


# A book's pages, its records and its read-back each ask for every trap.
@lru_cache(maxsize=limits.PUZZLES_PER_BOOK)
def first_trap(deal: Deal, line: tuple[Move, ...]) -> Trap | None:
    """The earliest along the winning line, or along a few others that pass close to a loss.

    Only a deal that plays itself has none, and such a deal is never printed.
    """
    lines = [line, *islice(_near_misses(deal), NEAR_MISSES)]
    # Laying a double late is a trap only where there is no other: the first tip warns of it.
    return _earliest(deal, lines, doubles_first) or _earliest(deal, lines, None)


def loses(deal: Deal, opening: Sequence[Move]) -> bool:
    """Whether it is proved that no win follows these moves."""
    return solve(deal, POSITIONS_PER_MOVE, opening).verdict is Verdict.UNWINNABLE


def _earliest(deal: Deal, lines: Sequence[tuple[Move, ...]], habit: Habit | None) -> Trap | None:
    """Plays the lines side by side, until the habit allows a move that loses."""
    games = [Game.start(deal)] * len(lines)
    # An opening that one of the lines starts with needs no search.
    tried = {line[:length] for line in lines for length in range(len(line) + 1)}
    for index in range(len(lines[0])):
        games = [game.draw_to_fit() for game in games]
        for game, line in zip(games, lines, strict=True):
            for move in habit(game.moves, game.line) if habit else game.moves:
                mistake = (*game.line, move)
                if mistake not in tried and loses(deal, mistake):
                    stranded = _stranded(deal, mistake, line)
                    return Trap(game.line, line[index], line[index + 1 :], move, stranded)
                tried.add(mistake)
        games = [game.lay(line[index]) for game, line in zip(games, lines, strict=True)]
    return None


def _near_misses(deal: Deal) -> Iterator[tuple[Move, ...]]:
    """Winning lines that each follow a lost game for as long as it could still be won."""
    for habit in (doubles_first, None):
        chance = Random(deal.fingerprint)
        for _ in range(PLAYS):
            lost = play_out(deal, chance, habit)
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
    try:
        won = replay(deal, (*trap.opening, trap.right, *trap.ending)).won
        return won and loses(deal, (*trap.opening, trap.wrong))
    except Refusal:
        return False
