"""One tile given away, chosen to get a stuck reader past the hardest step."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.dominosa.board import Placement, Shape, Tile
from apps.dominosa.phrases import NameFace, name_place, name_tile
from apps.dominosa.rules import Rule

_LEADS = {
    Rule.ONLY_PLACE: "The",
    Rule.STARVATION: "By starvation, the",
    Rule.TWINS: "By twins, the",
    Rule.PARITY: "By parity, the",
    Rule.GROUP: "By a group, the",
    Rule.GROUP_WITH_DOUBLE: "By a group, the",
    Rule.CHAIN: "By a chain, the",
}


@dataclass(frozen=True)
class Hint:
    """`rule` is the hardest step's. It is None where no rule leads to any tile that helps."""

    rule: Rule | None
    tile: Tile
    placement: Placement

    def sentence(self, name_face: NameFace = str) -> str:
        tile, place = name_tile(self.tile, name_face), name_place(self.placement)
        if self.rule is None:
            return f"Try the {tile} in {place}."
        return f"{_LEADS[self.rule]} {tile} lies in {place}."

    def to_record(self) -> dict[str, Any]:
        return {
            "rule": self.rule.value if self.rule else None,
            "tile": list(self.tile),
            "placement": [list(cell) for cell in self.placement],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Hint":
        low, high = record["tile"]
        (row, column), (other_row, other_column) = record["placement"]
        rule = Rule(record["rule"]) if record["rule"] else None
        return cls(rule, (low, high), ((row, column), (other_row, other_column)))


def longest_hint(size: int, shape: Shape, name_face: NameFace = str) -> str:
    """A sentence with as many characters as any hint for such a board, to size its slot by."""
    *_, second, first = sorted(range(size + 1), key=lambda face: len(name_face(face)))
    place = max(shape.placements, key=lambda placement: len(name_place(placement)))
    tiles = ((first, first), (second, first))
    hints = [Hint(rule, tile, place) for rule in (*Rule, None) for tile in tiles]
    return max((hint.sentence(name_face) for hint in hints), key=len)
