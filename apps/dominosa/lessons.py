"""The fixed boards that teaching pages print, with the solver's steps for them.

They are stored, so that a page plan can measure them without loading the solver. Tests hold them to
the rules, and docs/scripts/choose_lessons.py picks them afresh.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from apps.dominosa.board import Board, Difficulty, Placement, Tiling, placements_from_lists
from apps.dominosa.rules import Rule
from apps.dominosa.steps import Step

LESSONS_FILE = Path(__file__).with_name("lessons.jsonl")


@dataclass(frozen=True)
class WorkedExample:
    """A whole solve. An Ambiguous board's steps stop where its two tilings part."""

    board: Board
    steps: tuple[Step, ...]
    tilings: tuple[Tiling, ...]


@dataclass(frozen=True)
class Lesson:
    """One step, which follows from the `laid` tiles with nothing else to take on trust."""

    board: Board
    laid: tuple[Placement, ...]
    step: Step


@cache
def worked_example(level: Difficulty) -> WorkedExample:
    """On the smallest board that has the level: size 3 from Hard up, and otherwise size 2."""
    record = _record(Difficulty.EXTREME if level == Difficulty.BEYOND else level)
    board = Board(record["grid"])
    steps = tuple(Step.from_record(board, step) for step in record["steps"])
    return WorkedExample(board, steps, tuple(map(placements_from_lists, record["tilings"])))


@cache
def lesson(rule: Rule) -> Lesson:
    """On a board no larger than the worked example for the rule's level."""
    record = _record(rule)
    board = Board(record["grid"])
    step = Step.from_record(board, record["step"])
    return Lesson(board, placements_from_lists(record["laid"]), step)


def _record(topic: str) -> dict[str, Any]:
    records = map(json.loads, LESSONS_FILE.read_text(encoding="utf-8").splitlines())
    return next(record for record in records if record["topic"] == topic)
