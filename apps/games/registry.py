"""Every game, by its `kind`."""

from collections.abc import Mapping
from typing import Any

from apps.book.puzzles import BookPuzzle
from apps.games.game import Game
from apps.games.logic.game import DominoLogic
from apps.games.solitaire.game import DominoSolitaire

_ALL: tuple[Game, ...] = (DominoLogic(), DominoSolitaire())

GAMES = {game.kind: game for game in _ALL}
# The game of a section that names none.
DEFAULT_GAME = _ALL[0]


def kind_of_section(section: object) -> str:
    """The `kind` of a section, checked or not, however it was typed. It may be no game's."""
    kind = section.get("kind") if isinstance(section, dict) else getattr(section, "kind", None)
    return str(kind or DEFAULT_GAME.kind).strip().lower().replace(" ", "-").replace("_", "-")


def game_of_record(record: Mapping[str, Any]) -> Game:
    if "kind" in record:
        return GAMES[record["kind"]]
    # Release 1.0.0 wrote no kind, and had these two games.
    return GAMES[DominoSolitaire.kind if "foundation" in record else DominoLogic.kind]


def puzzle_from_record(record: Mapping[str, Any]) -> BookPuzzle:
    return game_of_record(record).load(record)
