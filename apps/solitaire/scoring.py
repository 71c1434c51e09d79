"""Scored play: several rounds of one variant, their scores added. Lower is better."""

from dataclasses import dataclass

from apps.refusal import Refusal
from apps.solitaire.game import Game

SCORED_ROUNDS = (5, 10)


@dataclass(frozen=True)
class Scorecard:
    """The games of a match so far. A single game is a match of one round."""

    round_count: int
    games: tuple[Game, ...] = ()

    def __post_init__(self) -> None:
        if self.round_count not in (1, *SCORED_ROUNDS):
            raise Refusal("A match has five or ten rounds, or is a single game.", "round_count")

    @property
    def finished(self) -> tuple[Game, ...]:
        return tuple(game for game in self.games if game.over)

    @property
    def over(self) -> bool:
        return len(self.finished) == self.round_count

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def total(self) -> int:
        return sum(game.score for game in self.finished)

    def check_next_round(self) -> None:
        """Refuses unless another round may be dealt."""
        if len(self.finished) < len(self.games):
            raise Refusal("Finish this round before the next is dealt.")
        if self.over:
            raise Refusal("This match is over. Start a new one to play on.")
