"""One deduction of a solve: what it rests on and what it settles."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.dominosa.board import (
    Board,
    Cell,
    Placement,
    Tile,
    placements_as_lists,
    placements_from_lists,
)
from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule


@dataclass(frozen=True)
class Step:
    """A step either `places` one tile or `strikes` some placements.

    It rests on `cells` and `tiles`. `options` are the open placements that the argument weighs:
    a starved tile's places, a group's choices, the links of a chain. A cell that a chain would
    starve comes first in `cells`, before the either-or cells.
    """

    board: Board
    reason: Reason
    cells: tuple[Cell, ...] = ()
    tiles: tuple[Tile, ...] = ()
    options: tuple[Placement, ...] = ()
    places: Placement | None = None
    strikes: tuple[Placement, ...] = ()

    @property
    def rule(self) -> Rule:
        return self.reason.rule

    def to_record(self) -> dict[str, Any]:
        return {
            "rule": self.rule.value,
            "reason": self.reason.value,
            "cells": [list(cell) for cell in self.cells],
            "tiles": [list(tile) for tile in self.tiles],
            "options": placements_as_lists(self.options),
            "places": [list(cell) for cell in self.places] if self.places else None,
            "strikes": placements_as_lists(self.strikes),
        }

    @classmethod
    def from_record(cls, board: Board, record: Mapping[str, Any]) -> "Step":
        return cls(
            board,
            Reason(record["reason"]),
            cells=tuple((row, column) for row, column in record["cells"]),
            tiles=tuple((low, high) for low, high in record["tiles"]),
            options=placements_from_lists(record["options"]),
            places=placements_from_lists([record["places"]])[0] if record["places"] else None,
            strikes=placements_from_lists(record["strikes"]),
        )
