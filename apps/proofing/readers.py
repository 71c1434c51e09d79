"""The reader of each game, by the type of its puzzles."""

from apps.dominosa.puzzle import Puzzle
from apps.games.logic.reader import read_logic
from apps.games.solitaire.reader import read_solitaire
from apps.proofing.printed import Reader
from apps.solitaire.challenge import Challenge

READERS: dict[type, Reader] = {Puzzle: read_logic, Challenge: read_solitaire}
