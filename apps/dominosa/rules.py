"""The names of the seven rules. The rules themselves are in `compiled`."""

from enum import StrEnum

from apps.dominosa.board import GRADED_LEVELS, Difficulty
from apps.wording.catalog import english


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
        """As the studio, the commands and an English book call the tactic."""
        return english().say(f"tactic_{self.name.lower()}")

    @property
    def level(self) -> Difficulty:
        return _LEVELS[self]


_LEVELS = {
    Rule.ONLY_PLACE: Difficulty.TRIVIAL,
    Rule.STARVATION: Difficulty.BASIC,
    Rule.TWINS: Difficulty.BASIC,
    Rule.PARITY: Difficulty.BASIC,
    Rule.GROUP: Difficulty.HARD,
    Rule.GROUP_WITH_DOUBLE: Difficulty.EXTREME,
    Rule.CHAIN: Difficulty.EXTREME,
}


def first_rule(level: Difficulty) -> Rule:
    """The easiest rule of a graded level."""
    return next(rule for rule in Rule if rule.level is level)


def rules_for(difficulty: Difficulty) -> tuple[Rule, ...]:
    """The rules that a reader needs at this level. Ambiguous boards are made with the Basic."""
    if difficulty is Difficulty.AMBIGUOUS:
        difficulty = Difficulty.BASIC
    if difficulty not in GRADED_LEVELS:
        return tuple(Rule)
    allowed = GRADED_LEVELS[: GRADED_LEVELS.index(difficulty) + 1]
    return tuple(rule for rule in Rule if rule.level in allowed)
