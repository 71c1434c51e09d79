"""The fixed boards that teaching pages print, as a few pictures each with a sentence apiece.

They are stored, so that a page plan can measure them without loading the solver. Tests hold each
sentence to its picture, and docs/scripts/choose_lessons.py picks the boards afresh.
"""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from apps.dominosa.board import Board, Cell, Placement, Tile, Tiling, placements_from_lists
from apps.dominosa.rules import Rule

LESSONS_FILE = Path(__file__).with_name("lessons.jsonl")


class Topic(StrEnum):
    """The forms of the tactics, and then the worked examples."""

    ONLY_PLACE = "only-place"
    ROOM_FOR_DOMINO = "room-for-domino"
    SAME_EITHER_WAY = "same-either-way"
    ROOM_FOR_CELL = "room-for-cell"
    TWINS = "twins"
    PARITY = "parity"
    GROUP = "group"
    DOUBLE_INSIDE = "double-inside"
    DOUBLE_TOUCHES = "double-touches"
    CHAIN = "chain"
    FIRST_EXAMPLE = "first-example"
    AMBIGUOUS_EXAMPLE = "ambiguous-example"
    BASIC_EXAMPLE = "basic-example"
    HARD_EXAMPLE = "hard-example"
    SMALL_BASIC_EXAMPLE = "small-basic-example"
    SMALL_HARD_EXAMPLE = "small-hard-example"


TOPICS_OF = {
    Rule.ONLY_PLACE: (Topic.ONLY_PLACE,),
    Rule.STARVATION: (Topic.ROOM_FOR_DOMINO, Topic.SAME_EITHER_WAY, Topic.ROOM_FOR_CELL),
    Rule.TWINS: (Topic.TWINS,),
    Rule.PARITY: (Topic.PARITY,),
    Rule.GROUP: (Topic.GROUP,),
    Rule.GROUP_WITH_DOUBLE: (Topic.DOUBLE_INSIDE, Topic.DOUBLE_TOUCHES),
    Rule.CHAIN: (Topic.CHAIN,),
}


@dataclass(frozen=True)
class Panel:
    """One picture. Its `sentence` names the `tiles` and the `lettered` cells, in their order.

    A lettered cell is in the top or the bottom row, so that its letter can stand outside the board.
    `drawn` tiles were there before, `fresh` ones are new, and `tried` ones are only supposed.
    `links` are possible, `crosses` are ruled out now, and `old_crosses` were ruled out before.
    """

    sentence: str
    tiles: tuple[Tile, ...] = ()
    lettered: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()
    drawn: tuple[Placement, ...] = ()
    fresh: tuple[Placement, ...] = ()
    tried: tuple[Placement, ...] = ()
    links: tuple[Placement, ...] = ()
    crosses: tuple[Placement, ...] = ()
    old_crosses: tuple[Placement, ...] = ()


@dataclass(frozen=True)
class Lesson:
    board: Board
    panels: tuple[Panel, ...]
    tilings: tuple[Tiling, ...]


@cache
def lesson(topic: Topic) -> Lesson:
    records = map(json.loads, LESSONS_FILE.read_text(encoding="utf-8").splitlines())
    record = next(record for record in records if record["topic"] == topic)
    panels = tuple(
        Panel(**{name: _frozen(value) for name, value in panel.items()})
        for panel in record["panels"]
    )
    tilings = tuple(map(placements_from_lists, record["tilings"]))
    return Lesson(Board(record["grid"]), panels, tilings)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
