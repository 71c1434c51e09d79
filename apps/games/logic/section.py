"""A section of Domino Logic puzzles."""

from typing import Any, Literal

from pydantic import field_validator

from apps import limits
from apps.book.base import PlainText, setting
from apps.book.section import SectionSettings
from apps.dominosa.board import SIZES, Difficulty, tile_set
from apps.dominosa.recipe import MAX_SOLUTIONS
from apps.games.logic.imported import boards_as_text

MOST_TILES = len(tile_set(SIZES[-1]))


class LogicSection(SectionSettings):
    kind: Literal["domino-logic"] = setting("domino-logic", "Game", "Domino Logic (Dominosa).")
    size: int = setting(
        6, "Size", "The highest face: 6 is a double-six set.", ge=SIZES[0], le=SIZES[-1]
    )
    difficulty: Literal[
        Difficulty.TRIVIAL,
        Difficulty.BASIC,
        Difficulty.HARD,
        Difficulty.EXTREME,
        Difficulty.AMBIGUOUS,
    ] = setting(Difficulty.BASIC, "Level", "The hardest rule that each puzzle needs.")
    pace: Literal["paced", "cold"] = setting(
        "paced",
        "Pace",
        "A paced board lets the reader in, then stalls them more than once. A cold Hard or "
        "Extreme one has no easy start. Your own boards are printed as they are.",
        rare=True,
    )
    given: int = setting(
        0,
        "Given dominoes",
        "How many are drawn in for the reader, in the first puzzle.",
        ge=0,
        le=MOST_TILES,
        rare=True,
    )
    given_last: int | None = setting(
        None,
        "Given in the last puzzle",
        "The puzzles between taper to this. By default, as in the first.",
        ge=0,
        le=MOST_TILES,
        rare=True,
    )
    max_solutions: int = setting(
        4,
        "Most solutions",
        "For Ambiguous puzzles: the most tilings that one has.",
        ge=MAX_SOLUTIONS[0],
        le=MAX_SOLUTIONS[-1],
    )
    tile_stack: Literal["auto", "none", "below", "beside"] = setting(
        "auto",
        "Tile stack",
        "The checklist of the set. Auto takes the side that leaves the larger board.",
    )
    labels: bool | None = setting(
        None,
        "Row and column labels",
        "Numbers the rows and columns of each board. By default, when the book has hints.",
        rare=True,
    )
    shape: PlainText = setting(
        "rectangle",
        "Shape",
        "rectangle, frame, diamond, heart or cross; or a mask, with # for a cell and . for a hole.",
        widget="shape",
        rare=True,
        max_length=2_000,
    )
    pins: PlainText = setting(
        "",
        "Pinned faces",
        "Faces that every board shows in its top row, such as 2027, or a word with letter faces. "
        "Use more lines for more rows, and . for a free cell.",
        widget="pins",
        rare=True,
        max_length=2_000,
    )
    boards: PlainText = setting(
        "",
        "Your own boards",
        "Boards to print instead of generating: a file beside the book file, or the boards "
        "themselves. Each keeps its own size and is labeled with the level that it proves to be. "
        "With a count, only that many are taken from the top.",
        widget="boards",
        rare=True,
        most_characters=limits.BOARD_FILE_BYTES,
    )

    @property
    def has_own_puzzles(self) -> bool:
        return bool(self.boards)

    @field_validator("boards", "shape", "pins", mode="before")
    @classmethod
    def _as_text(cls, value: Any) -> Any:
        """TOML and JSON can spell these as a list of rows."""
        return boards_as_text(value)
