"""A challenge: an open deal, the line that proves it winnable, and its grade."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.solitaire.deal import Deal, Move
from apps.solitaire.grading import PLAYS
from apps.solitaire.variants import Grade, Grading, Variant

KIND = "domino-solitaire"


@dataclass(frozen=True)
class Challenge:
    """`random_wins` counts the grading plays that won, played as `grading` says."""

    variant: Variant
    grade: Grade
    deal: Deal
    line: tuple[Move, ...]
    random_wins: int
    grading: Grading

    @property
    def fingerprint(self) -> str:
        return self.deal.fingerprint

    @property
    def effort(self) -> float:
        """The percentage of the grading plays that lose."""
        return 100 * (PLAYS - self.random_wins) / PLAYS

    @property
    def label(self) -> str:
        return self.grade.label

    def to_record(self) -> dict[str, Any]:
        return {
            "kind": KIND,
            "variant": self.variant.value,
            "grade": self.grade.value,
            "grading": self.grading.value,
            **self.deal.to_record(),
            "line": [list(move) for move in self.line],
            "random_wins": self.random_wins,
            "effort": self.effort,
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Challenge":
        variant = Variant(record["variant"])
        return cls(
            variant,
            Grade(record["grade"]),
            Deal.from_record(variant.rules, record),
            tuple((matched, other) for matched, other in record["line"]),
            record["random_wins"],
            # Records from before there was a choice do not say.
            Grading(record.get("grading", Grading.RANDOM)),
        )
