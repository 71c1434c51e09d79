"""The names of the seven rules. The rules themselves are in `compiled`."""

from enum import StrEnum

from apps.dominosa.board import GRADED_LEVELS, Difficulty


class Rule(StrEnum):
    """Easiest first."""

    ONLY_PLACE = "only-place"
    STARVATION = "starvation"
    TWINS = "twins"
    PARITY = "parity"
    GROUP = "group"
    GROUP_WITH_DOUBLE = "group-with-a-double"
    CHAIN = "chain"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()

    @property
    def level(self) -> Difficulty:
        return _LEVELS[self]

    @property
    def summary(self) -> str:
        """The tactic, as a book teaches it."""
        return _SUMMARIES[self]


_LEVELS = {
    Rule.ONLY_PLACE: Difficulty.TRIVIAL,
    Rule.STARVATION: Difficulty.BASIC,
    Rule.TWINS: Difficulty.BASIC,
    Rule.PARITY: Difficulty.BASIC,
    Rule.GROUP: Difficulty.HARD,
    Rule.GROUP_WITH_DOUBLE: Difficulty.EXTREME,
    Rule.CHAIN: Difficulty.EXTREME,
}

_SUMMARIES = {
    Rule.ONLY_PLACE: (
        "When a tile fits in only one place, or a cell has only one partner, draw that tile. "
        "Then rule out the same pair wherever else it appears. Look at the doubles first."
    ),
    Rule.STARVATION: (
        "Every tile needs a place and every cell needs a partner. Rule out any pair that "
        "would take away all the places of some tile, or all the partners of some cell."
    ),
    Rule.TWINS: (
        "Each tile is used once. Rule out any pair that would force two cells beside it "
        "into two copies of the same tile."
    ),
    Rule.PARITY: (
        "Tiles cover cells two at a time. When one pair is the only link between two areas, "
        "count a side: if it has an even number of cells, rule the link out."
    ),
    Rule.GROUP: (
        "Find some cells with the same face that cannot pair with each other. If they have "
        "only as many tiles to choose from as there are cells, they need them all: rule those "
        "tiles out elsewhere."
    ),
    Rule.GROUP_WITH_DOUBLE: (
        "When two cells of a group can pair up, their double may cover both. With as many "
        "tiles as cells, the double must touch the group. With one tile fewer, it lies "
        "inside, and the other tiles are all needed too."
    ),
    Rule.CHAIN: (
        "A cell with two partners left is an either-or, and such cells link up into two "
        "opposite chains. One of them is right. Rule out a chain that repeats a tile or "
        "leaves a cell with none. A tile that is in both chains can be nowhere else."
    ),
}


def rules_for(difficulty: Difficulty) -> tuple[Rule, ...]:
    """The rules that a reader needs at this level. Ambiguous boards are made with the Basic."""
    if difficulty is Difficulty.AMBIGUOUS:
        difficulty = Difficulty.BASIC
    if difficulty not in GRADED_LEVELS:
        return tuple(Rule)
    allowed = GRADED_LEVELS[: GRADED_LEVELS.index(difficulty) + 1]
    return tuple(rule for rule in Rule if rule.level in allowed)
