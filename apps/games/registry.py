"""Every game, by the `kind` of its sections."""

from apps.games.logic.pages import LogicGame
from apps.games.solitaire.pages import SolitaireGame
from apps.typesetting.game import Game

GAMES: dict[str, type[Game]] = {"domino-logic": LogicGame, "domino-solitaire": SolitaireGame}
