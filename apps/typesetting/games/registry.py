"""Every game, by the `kind` of its sections."""

from apps.typesetting.games.game import Game
from apps.typesetting.games.logic import LogicGame
from apps.typesetting.games.solitaire import SolitaireGame

GAMES: dict[str, type[Game]] = {"domino-logic": LogicGame, "domino-solitaire": SolitaireGame}
