"""The forms that the seven rules take."""

from enum import StrEnum

from apps.dominosa.rules import Rule


class Reason(StrEnum):
    """Each has its own sentence."""

    LONE_DOUBLE = "lone-double"
    LONE_PAIR = "lone-pair"
    LONE_PARTNER = "lone-partner"
    STARVED_TILE = "starved-tile"
    STARVED_CELL = "starved-cell"
    TWIN_CELLS = "twin-cells"
    EVEN_SIDES = "even-sides"
    TIGHT_GROUP = "tight-group"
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
    Reason.TWIN_CELLS: Rule.TWINS,
    Reason.EVEN_SIDES: Rule.PARITY,
    Reason.TIGHT_GROUP: Rule.GROUP,
    Reason.DOUBLE_INSIDE: Rule.GROUP_WITH_DOUBLE,
    Reason.DOUBLE_TOUCHES: Rule.GROUP_WITH_DOUBLE,
    Reason.CHAIN_REPEATS: Rule.CHAIN,
    Reason.CHAIN_STARVES: Rule.CHAIN,
    Reason.CHAINS_SHARE: Rule.CHAIN,
}
