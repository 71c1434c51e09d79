"""The rules. A game never changes: a legal move gives a new one, and an illegal move is refused."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from apps.refusal import Refusal
from apps.solitaire.deal import Deal, Move, Tile, tile_of
from apps.solitaire.variants import Rules


def ends_opened(rules: Rules, move: Move) -> tuple[int, ...]:
    """The open ends that take the place of the one a move covers."""
    matched, other = move
    return (other,) * (3 if rules.branching and matched == other else 1)


def first_ends(deal: Deal) -> tuple[int, ...]:
    low, high = deal.foundation
    return (low, *ends_opened(deal.rules, (low, high)))


@dataclass(frozen=True)
class Game:
    """A deal part played. `ends` holds one face for each open end."""

    deal: Deal
    hand: tuple[Tile, ...]
    ends: tuple[int, ...]
    drawn: int = 0
    line: tuple[Move, ...] = ()

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        return cls(deal, deal.hand, first_ends(deal))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        return self.deal.boneyard[self.drawn :]

    @property
    def laid(self) -> int:
        """How many tiles are on the table, the foundation included."""
        return len(self.line) + 1

    @property
    def moves(self) -> list[Move]:
        """The different legal moves. Two ends with the same face offer the same move once."""
        turned = {move for low, high in self.hand for move in ((low, high), (high, low))}
        return sorted(move for move in turned if move[0] in self.ends)

    @property
    def won(self) -> bool:
        return self.laid == self.deal.rules.goal

    @property
    def blocked(self) -> bool:
        return not (self.won or self.boneyard or self.moves)

    @property
    def over(self) -> bool:
        return self.won or self.blocked

    @property
    def score(self) -> int:
        """The pips not laid. A win scores 0, but so does a blocked game with only 0-0 left."""
        return 0 if self.won else sum(map(sum, (*self.hand, *self.boneyard)))

    def lay(self, move: Move) -> "Game":
        self._refuse_if_over()
        matched, other = move
        tile = tile_of(move)
        if tile not in self.hand:
            raise Refusal(f"{tile[0]}-{tile[1]} is not in your hand.")
        if matched not in self.ends:
            shown = ", ".join(map(str, sorted(set(self.ends))))
            advice = f" Turn it to match the {other}." if other in self.ends else ""
            raise Refusal(f"No open end shows {matched}: the ends show {shown}.{advice}")
        ends = list(self.ends)
        ends.remove(matched)
        return replace(
            self,
            hand=tuple(held for held in self.hand if held != tile),
            ends=(*ends, *ends_opened(self.deal.rules, move)),
            line=(*self.line, (matched, other)),
        )

    def draw(self) -> "Game":
        self._refuse_if_over()
        if moves := self.moves:
            low, high = tile_of(moves[0])
            raise Refusal(f"You may draw only when no tile fits, and {low}-{high} does.")
        return replace(self, hand=(*self.hand, self.boneyard[0]), drawn=self.drawn + 1)

    def draw_to_fit(self) -> "Game":
        """Make the draws that the rules force: none if a tile fits, else until one does."""
        game = self
        while not (game.moves or game.over):
            game = game.draw()
        return game

    def _refuse_if_over(self) -> None:
        if self.won:
            raise Refusal("This game is already won.")
        if self.blocked:
            raise Refusal("This game is blocked: no tile fits and the boneyard is empty.")


def replay(deal: Deal, line: Iterable[Move]) -> Game:
    """Play a line through the rules, drawing where they say to."""
    game = Game.start(deal)
    for number, move in enumerate(line, start=1):
        try:
            game = game.draw_to_fit().lay(move)
        except Refusal as refusal:
            raise Refusal(f"Move {number} is illegal. {refusal.message}") from None
    return game
