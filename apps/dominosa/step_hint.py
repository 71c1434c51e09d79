"""A hint in two parts: a nudge toward a step, and a tile that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.dominosa.board import Cell, Placement, Tile, placements_from_lists
from apps.dominosa.reasons import Reason


@dataclass(frozen=True)
class StepHint:
    """`tile` lies at `placement`. The rest is the step to look for, as `steps.Step` has it.

    `face` is on the first of `cells`, and None where the step rests on a tile alone. `reason` is
    None where no rule leads on, and the reader has to try each way for one cell.
    """

    placement: Placement
    tile: Tile
    reason: Reason | None
    cells: tuple[Cell, ...]
    face: int | None
    tiles: tuple[Tile, ...]

    def to_record(self) -> dict[str, Any]:
        return {
            "placement": [list(cell) for cell in self.placement],
            "tile": list(self.tile),
            "reason": self.reason.value if self.reason else None,
            "cells": [list(cell) for cell in self.cells],
            "face": self.face,
            "tiles": [list(tile) for tile in self.tiles],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "StepHint":
        low, high = record["tile"]
        return cls(
            placement=placements_from_lists([record["placement"]])[0],
            tile=(low, high),
            reason=Reason(record["reason"]) if record["reason"] else None,
            cells=tuple((row, column) for row, column in record["cells"]),
            face=record["face"],
            tiles=tuple((first, second) for first, second in record["tiles"]),
        )
