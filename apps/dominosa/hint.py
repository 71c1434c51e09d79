"""One tile given away, chosen to get a stuck reader past the hardest step."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.dominosa.board import Placement, Tile
from apps.dominosa.rules import Rule


@dataclass(frozen=True)
class Hint:
    """`rule` is the hardest step's. It is None where no rule leads to any tile that helps."""

    rule: Rule | None
    tile: Tile
    placement: Placement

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
