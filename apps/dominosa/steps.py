"""One deduction of a solve: what it rests on, what it settles, and its sentence."""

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
from apps.dominosa.phrases import NameFace, listed, name_cell, name_place, name_tile, spelled
from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule

_SIDES = {(-1, 0): "above it", (1, 0): "below it", (0, -1): "on its left", (0, 1): "on its right"}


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

    def sentence(self, name_face: NameFace = str) -> str:
        return _Telling(self, name_face).sentence()

    def to_record(self) -> dict[str, Any]:
        return {
            "rule": self.rule.value,
            "reason": self.reason.value,
            "cells": [list(cell) for cell in self.cells],
            "tiles": [list(tile) for tile in self.tiles],
            "options": placements_as_lists(self.options),
            "places": [list(cell) for cell in self.places] if self.places else None,
            "strikes": placements_as_lists(self.strikes),
            "sentence": self.sentence(),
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


@dataclass(frozen=True)
class _Telling:
    """A face's name may be any word, so no sentence makes a plural of one."""

    step: Step
    name_face: NameFace

    def sentence(self) -> str:
        step = self.step
        if step.places:
            return self._placing(step.places)
        struck = listed([self._pair(placement) for placement in step.strikes])
        match step.reason:
            case Reason.STARVED_TILE:
                loss = f"leave no place for {self._tiles()}"
            case Reason.STARVED_CELL if len(step.tiles) == 1:
                return f"The {self._cell(0)} can only be {self._tiles()}, so rule out {struck}."
            case Reason.STARVED_CELL:
                loss = f"leave the {self._cell(0)} with no partner"
            case Reason.TWIN_CELLS:
                loss = (
                    f"force both the {self._cell(0)} and the {self._cell(1)} to be {self._tiles()}"
                )
            case Reason.EVEN_SIDES:
                loss = f"cut off {spelled(len(step.cells) - 1)} cells, an odd number"
            case Reason.CHAIN_REPEATS | Reason.CHAIN_STARVES:
                return self._fallen_chain(struck)
            case Reason.CHAINS_SHARE:
                cells = listed([name_cell(cell) for cell in step.cells])
                return (
                    f"Whichever way the chain through {cells} goes, it uses {self._tiles()}, "
                    f"so rule out {struck}."
                )
            case _:
                return f"{self._group()}, so rule out {struck}."
        return f"Rule out {struck}: {'it' if len(step.strikes) == 1 else 'each'} would {loss}."

    def _placing(self, placement: Placement) -> str:
        board = self.step.board
        if self.step.reason is not Reason.LONE_PARTNER:
            tile = name_tile(board.tile_at(placement), self.name_face)
            return f"The {tile} has only one place: {name_place(placement)}."
        cell = self.step.cells[0]
        other = placement[1] if cell == placement[0] else placement[0]
        side = _SIDES[other[0] - cell[0], other[1] - cell[1]]
        return f"The {self._cell(0)} can pair only with the {self.name_face(board[other])} {side}."

    def _group(self) -> str:
        cells = self.step.cells
        face = self.name_face(self.step.board[cells[0]])
        where = listed([name_cell(cell) for cell in cells])
        group = f"{spelled(len(cells)).capitalize()} cells showing {face} ({where})"
        if self.step.reason is Reason.TIGHT_GROUP:
            return f"{group} need {self._tiles()} between them"
        if self.step.reason is Reason.DOUBLE_INSIDE:
            return f"{group} need {self._tiles()} between them, the double covering two"
        return f"{group} have only {self._tiles()}, and cannot do without the double"

    def _fallen_chain(self, links: str) -> str:
        if self.step.reason is Reason.CHAIN_REPEATS:
            clash = f"use {self._tiles()} twice"
        else:
            clash = f"use up every tile open to the {self._cell(0)}"
        return f"Rule out {links}: they stand or fall as one chain, which would {clash}."

    def _tiles(self) -> str:
        return listed([f"the {name_tile(tile, self.name_face)}" for tile in self.step.tiles])

    def _cell(self, which: int) -> str:
        cell = self.step.cells[which]
        return f"{self.name_face(self.step.board[cell])} at {name_cell(cell)}"

    def _pair(self, placement: Placement) -> str:
        tile = name_tile(self.step.board.tile_at(placement), self.name_face)
        return f"the {tile} in {name_place(placement)}"
