"""Puzzles of either game to and from their JSON records."""

from collections.abc import Mapping
from typing import Any

from apps.dominosa.puzzle import Puzzle
from apps.solitaire.challenge import Challenge


def puzzle_from_record(record: Mapping[str, Any]) -> Puzzle | Challenge:
    return Challenge.from_record(record) if "foundation" in record else Puzzle.from_record(record)
