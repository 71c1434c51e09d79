"""Steps and hints as sentences, in a book's wording and its own faces."""

from dataclasses import dataclass

from apps.dominosa.board import Cell, Difficulty, Placement, Shape, Tile
from apps.dominosa.hint import Hint
from apps.dominosa.lessons import Panel
from apps.dominosa.phrases import NameFace
from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule
from apps.dominosa.steps import Step
from apps.wording.catalog import english
from apps.wording.sentences import Wording

_SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "left", (0, 1): "right"}


def level_name(level: Difficulty, wording: Wording) -> str:
    return wording.say(f"level_{level.value}")


def tactic_name(rule: Rule, wording: Wording) -> str:
    return wording.say(f"tactic_{rule.name.lower()}")


def tactic_summary(rule: Rule, wording: Wording) -> str:
    return wording.say(f"tactic_summary_{rule.name.lower()}")


@dataclass(frozen=True)
class Teller:
    """People count rows and columns from 1."""

    wording: Wording
    name_face: NameFace

    @classmethod
    def in_english(cls, name_face: NameFace = str) -> "Teller":
        """For the commands and the studio."""
        return cls(english().untied, name_face)

    def tile(self, tile: Tile) -> str:
        first, second = map(self.name_face, tile)
        if tile[0] != tile[1]:
            return self.wording.say("tile", first=first, second=second)
        if first.isdecimal():
            return self.wording.say("tile_double_number", face=first)
        return self.wording.say("tile_double", face=first)

    def cell(self, cell: Cell) -> str:
        return self.wording.say("cell", row=cell[0] + 1, column=cell[1] + 1)

    def place(self, placement: Placement) -> str:
        (row, column), (other_row, _) = placement
        if row == other_row:
            return self.wording.say("place_across", row=row + 1, first=column + 1, last=column + 2)
        return self.wording.say("place_down", column=column + 1, first=row + 1, last=row + 2)

    def hint(self, hint: Hint) -> str:
        tile, place = self.tile(hint.tile), self.place(hint.placement)
        if hint.rule is None:
            return self.wording.say("hint_try", tile=tile, place=place)
        return self.wording.say(f"hint_{hint.rule.name.lower()}", tile=tile, place=place)

    def longest_hint(self, size: int, shape: Shape) -> str:
        """A sentence with as many characters as any hint for such a board, to size its slot by."""
        *_, second, first = sorted(range(size + 1), key=lambda face: len(self.name_face(face)))
        place = max(shape.placements, key=lambda placement: len(self.place(placement)))
        tiles = ((first, first), (second, first))
        hints = [Hint(rule, tile, place) for rule in (*Rule, None) for tile in tiles]
        return max(map(self.hint, hints), key=len)

    def cell_letters(self, size: int) -> list[str]:
        """What a lesson calls its cells: letters that are not also the names of faces."""
        letters = self.wording.say("cell_letters").split()
        if any(self.name_face(face) in letters for face in range(size + 1)):
            return self.wording.say("cell_letters_beside_letters").split()
        return letters

    def panel(self, panel: Panel, letters: list[str]) -> str:
        names = [self.tile(tile) for tile in panel.tiles]
        values = dict(zip(("a", "b", "c"), letters, strict=True))
        values |= zip(("tile", "other_tile"), names, strict=False)
        values["tiles"] = self.wording.listed(names)
        return self.wording.say(f"lesson_{panel.sentence}", None, **values)

    def step(self, step: Step) -> str:
        return self._placing(step, step.places) if step.places else self._striking(step)

    def _placing(self, step: Step, placement: Placement) -> str:
        if step.reason is not Reason.LONE_PARTNER:
            tile = self.tile(step.board.tile_at(placement))
            return self.wording.say("step_only_place", tile=tile, place=self.place(placement))
        cell = step.cells[0]
        other = placement[1] if cell == placement[0] else placement[0]
        return self.wording.say(
            f"step_partner_{_SIDES[other[0] - cell[0], other[1] - cell[1]]}",
            face=self.name_face(step.board[cell]),
            cell=self.cell(cell),
            partner=self.name_face(step.board[other]),
        )

    def _striking(self, step: Step) -> str:
        say, listed = self.wording.say, self.wording.listed
        faces = [self.name_face(step.board[cell]) for cell in step.cells]
        cells = [self.cell(cell) for cell in step.cells]
        pairs = [
            say("tile_in_place", tile=self.tile(step.board.tile_at(each)), place=self.place(each))
            for each in step.strikes
        ]
        tiles = [say("tile_in_list", tile=self.tile(tile)) for tile in step.tiles]
        values = {"pairs": listed(pairs), "tiles": listed(tiles), "cells": listed(cells)}
        if cells:
            values |= {"face": faces[0], "cell": cells[0]}
        match step.reason:
            case Reason.STARVED_TILE:
                return say("step_starved_tile", len(pairs), **values)
            case Reason.STARVED_CELL if len(tiles) == 1:
                return say("step_only_tile", len(pairs), **values)
            case Reason.STARVED_CELL:
                return say("step_starved_cell", len(pairs), **values)
            case Reason.TWIN_CELLS:
                values |= {"other_face": faces[1], "other_cell": cells[1]}
                return say("step_twins", len(pairs), **values)
            case Reason.EVEN_SIDES:
                cut_off = self.wording.spelled(len(cells) - 1)
                return say("step_parity", len(pairs), number=cut_off, **values)
            case Reason.TIGHT_GROUP:
                return say("step_group", len(cells), **values)
            case Reason.DOUBLE_INSIDE:
                return say("step_group_double_inside", len(cells), **values)
            case Reason.DOUBLE_TOUCHES:
                return say("step_group_double_touches", len(cells), **values)
            case Reason.CHAIN_REPEATS:
                return say("step_chain_repeats", len(pairs), **values)
            case Reason.CHAIN_STARVES:
                return say("step_chain_starves", len(pairs), **values)
            case Reason.CHAINS_SHARE:
                return say("step_chains_share", len(pairs), **values)
        raise ValueError(f"A step by {step.reason} lays a tile, and rules nothing out.")
