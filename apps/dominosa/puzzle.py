"""A board with all that has been proved about it, and its JSON record."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from apps.dominosa.board import (
    Board,
    Difficulty,
    Placement,
    Tiling,
    placements_as_lists,
    placements_from_lists,
)
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.hint import Hint
from apps.dominosa.nudges import nudge
from apps.dominosa.pace import Pace
from apps.dominosa.step_hint import StepHint
from apps.dominosa.telling import Teller

KIND = "domino-logic"


@dataclass(frozen=True)
class Puzzle:
    """`solutions` counts the tilings, and is only a floor unless `complete`.

    `tilings` holds them all, except when there are tens of thousands. Each includes the `given`
    tiles, and everything else here is true of the board with those laid. Only a Basic, Hard or
    Extreme board has a `pace`. `hints` are stored with a board that was asked for as
    paced; `hinting.with_hints` works them out for any other.
    """

    board: Board
    difficulty: Difficulty
    tilings: tuple[Tiling, ...]
    solutions: int
    complete: bool = True
    effort: float = 0.0
    hint: Hint | None = None
    pace: Pace | None = None
    given: tuple[Placement, ...] = ()
    hints: tuple[StepHint, ...] = ()

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.board)

    @property
    def label(self) -> str:
        return self.difficulty.label

    def to_record(self) -> dict[str, Any]:
        return {
            "kind": KIND,
            "id": self.board.game_id,
            "grid": [list(row) for row in self.board.grid],
            "difficulty": self.difficulty.value,
            "solutions": self.solutions,
            "complete": self.complete,
            "tilings": [placements_as_lists(tiling) for tiling in self.tilings],
            "effort": self.effort,
            "hint": self.hint.to_record() if self.hint else None,
            "pace": self.pace.value if self.pace else None,
            "given": placements_as_lists(self.given),
            "hints": [
                {"nudge": nudge(Teller.in_english(), hint)} | hint.to_record()
                for hint in self.hints
            ],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Puzzle":
        """Trusts the record. A board from outside goes through `grading.examine` instead."""
        return cls(
            board=Board(record["grid"]),
            difficulty=Difficulty(record["difficulty"]),
            tilings=tuple(map(placements_from_lists, record["tilings"])),
            solutions=record["solutions"],
            complete=record["complete"],
            effort=record.get("effort", 0.0),
            hint=Hint.from_record(record["hint"]) if record.get("hint") else None,
            pace=Pace(record["pace"]) if record.get("pace") else None,
            given=placements_from_lists(record.get("given", ())),
            hints=tuple(map(StepHint.from_record, record.get("hints", ()))),
        )
