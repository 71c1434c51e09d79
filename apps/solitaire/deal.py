"""A deal: the order in which a set comes to the player."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from apps.refusal import Refusal
from apps.solitaire.variants import Rules

Tile = tuple[int, int]
"""Two faces, the lower first."""

Move = tuple[int, int]
"""A tile as it is laid: the face that matches an open end, then the face that it leaves open."""


def tile_of(move: Move) -> Tile:
    first, second = move
    return (first, second) if first <= second else (second, first)


def full_set(rules: Rules) -> list[Tile]:
    return [(low, high) for low in range(rules.size + 1) for high in range(low, rules.size + 1)]


@dataclass(frozen=True)
class Deal:
    """One whole set. The boneyard is in drawing order."""

    rules: Rules
    foundation: Tile
    hand: tuple[Tile, ...]
    boneyard: tuple[Tile, ...]

    def __post_init__(self) -> None:
        if sorted(self.tiles) != full_set(self.rules):
            raise Refusal(
                f"A deal must hold each of the {self.rules.tile_count} tiles of a "
                f"double-{self.rules.size} set exactly once."
            )
        if len(self.hand) != self.rules.hand_size:
            raise Refusal(
                f"The hand has {len(self.hand)} tiles, and this variant deals "
                f"{self.rules.hand_size}."
            )

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.foundation, *self.hand, *self.boneyard)

    @property
    def fingerprint(self) -> str:
        """The same for deals that differ only in the names of faces or the order of the hand."""
        turns = [0, *[1] * len(self.hand), *range(2, len(self.boneyard) + 2)]
        dealt = list(zip(turns, self.tiles, strict=True))
        faces = sorted(
            range(self.rules.size + 1),
            key=lambda face: [turn for turn, tile in dealt if face in tile],
        )
        renamed = sorted((turn, sorted(map(faces.index, tile))) for turn, tile in dealt)
        text = f"solitaire {self.rules.branching} {renamed}"
        return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()

    def to_record(self) -> dict[str, Any]:
        return {
            "foundation": list(self.foundation),
            "hand": [list(tile) for tile in self.hand],
            "boneyard": [list(tile) for tile in self.boneyard],
        }

    @classmethod
    def from_record(cls, rules: Rules, record: Mapping[str, Any]) -> "Deal":
        return cls(
            rules,
            tile_of(record["foundation"]),
            tuple(map(tile_of, record["hand"])),
            tuple(map(tile_of, record["boneyard"])),
        )


def shuffled_deal(rules: Rules, chance: Random) -> Deal:
    # Of Random's methods, only random() is promised to give the same values in every Python.
    foundation, *rest = sorted(full_set(rules), key=lambda _: chance.random())
    hand, boneyard = rest[: rules.hand_size], rest[rules.hand_size :]
    return Deal(rules, foundation, tuple(sorted(hand)), tuple(boneyard))
