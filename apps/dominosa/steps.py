"""One deduction of a solve: what it rests on, what it settles, and its sentence."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from apps.dominosa.board import Board, Cell, Placement, Tile
from apps.dominosa.phrases import NameFace, listed, name_cell, name_place, name_tile, spelled
from apps.dominosa.rules import Rule


class Reason(StrEnum):
    """The forms that the rules take. The compiled rules know them by their place in this list."""

    LONE_DOUBLE = "lone-double"
    LONE_PAIR = "lone-pair"
    LONE_PARTNER = "lone-partner"
    STARVED_TILE = "starved-tile"
    STARVED_CELL = "starved-cell"
    TWINS = "twins"
    PARITY = "parity"
    GROUP = "group"
    DOUBLE_INSIDE = "double-inside"
    DOUBLE_TOUCHES = "double-touches"
    CHAIN_REPEATS = "chain-repeats"
    CHAIN_STARVES = "chain-starves"
    CHAINS_SHARE = "chains-share"

    @property
    def rule(self) -> Rule:
        return _RULES[self]


_RULES = {
    Reason.LONE_DOUBLE: Rule.ONLY_PLACE,
    Reason.LONE_PAIR: Rule.ONLY_PLACE,
    Reason.LONE_PARTNER: Rule.ONLY_PLACE,
    Reason.STARVED_TILE: Rule.STARVATION,
    Reason.STARVED_CELL: Rule.STARVATION,
    Reason.TWINS: Rule.TWINS,
    Reason.PARITY: Rule.PARITY,
    Reason.GROUP: Rule.GROUP,
    Reason.DOUBLE_INSIDE: Rule.GROUP_WITH_DOUBLE,
    Reason.DOUBLE_TOUCHES: Rule.GROUP_WITH_DOUBLE,
    Reason.CHAIN_REPEATS: Rule.CHAIN,
    Reason.CHAIN_STARVES: Rule.CHAIN,
    Reason.CHAINS_SHARE: Rule.CHAIN,
}


@dataclass(frozen=True)
class Step:
    """A step either `places` one tile or `strikes` some placements.

    It rests on `cells` and `tiles`. `options` are the open placements that the argument weighs:
    a starved tile's places, a group's choices, the links of a chain.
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
            "options": [[[*one], [*other]] for one, other in self.options],
            "places": [list(cell) for cell in self.places] if self.places else None,
            "strikes": [[[*one], [*other]] for one, other in self.strikes],
            "sentence": self.sentence(),
        }


@dataclass(frozen=True)
class _Telling:
    """Faces may be words of any kind, so no sentence makes a plural of one."""

    step: Step
    name_face: NameFace

    def sentence(self) -> str:
        step = self.step
        if step.places:
            return self._placing(step.places)
        return f"{self._argument()}, so rule out {listed([self._pair(p) for p in step.strikes])}."

    def _placing(self, placement: Placement) -> str:
        tile, place = self._tile(self.step.board.tile_at(placement)), name_place(placement)
        if self.step.reason is Reason.LONE_PARTNER:
            cell = self.step.cells[0]
            other = placement[1] if cell == placement[0] else placement[0]
            side = _SIDES[other[0] - cell[0], other[1] - cell[1]]
            partner = self.name_face(self.step.board[other])
            return f"The {self._cell(cell)} can pair only with the {partner} {side}."
        return f"The {tile} has only one place: {place}."

    def _argument(self) -> str:
        step = self.step
        cells, tiles = step.cells, [self._tile(tile) for tile in step.tiles]
        match step.reason:
            case Reason.STARVED_TILE:
                return f"The {tiles[0]} must be left one of its {spelled(len(step.options))} places"
            case Reason.STARVED_CELL:
                return (
                    f"The {self._cell(cells[0])} can only be part of the {listed(tiles, 'or the')}"
                )
            case Reason.TWINS:
                return f"The {self._cell(cells[0])} and the {self._cell(cells[1])} cannot both be the {tiles[0]}"
            case Reason.PARITY:
                return f"An area of {len(cells)} cells has one way out, and must stay even"
            case Reason.GROUP:
                return f"{self._group()} need the {listed(tiles, 'and the')} between them"
            case Reason.DOUBLE_INSIDE:
                return f"{self._group()} have only the {listed(tiles, 'and the')}"
            case Reason.DOUBLE_TOUCHES:
                return f"{self._group()} have only the {listed(tiles, 'and the')}"
            case _:
                return f"A chain runs from {name_cell(cells[0])}"

    def _group(self) -> str:
        cells = self.step.cells
        face = self.name_face(self.step.board[cells[0]])
        where = listed([name_cell(cell) for cell in cells])
        return f"The {spelled(len(cells))} cells showing {face} ({where})"

    def _tile(self, tile: Tile) -> str:
        return name_tile(tile, self.name_face)

    def _cell(self, cell: Cell) -> str:
        return f"{self.name_face(self.step.board[cell])} at {name_cell(cell)}"

    def _pair(self, placement: Placement) -> str:
        return f"the {self._tile(self.step.board.tile_at(placement))} in {name_place(placement)}"


_SIDES = {(-1, 0): "above it", (1, 0): "below it", (0, -1): "on its left", (0, 1): "on its right"}
