"""Rules and reasons as numbers, since compiled code has no use for strings."""

from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule

RULES = tuple(Rule)
REASONS = tuple(Reason)

ONLY_PLACE = RULES.index(Rule.ONLY_PLACE)
STARVATION = RULES.index(Rule.STARVATION)
TWINS = RULES.index(Rule.TWINS)
PARITY = RULES.index(Rule.PARITY)
GROUP = RULES.index(Rule.GROUP)
GROUP_WITH_DOUBLE = RULES.index(Rule.GROUP_WITH_DOUBLE)
CHAIN = RULES.index(Rule.CHAIN)

LONE_DOUBLE = REASONS.index(Reason.LONE_DOUBLE)
LONE_PAIR = REASONS.index(Reason.LONE_PAIR)
LONE_PARTNER = REASONS.index(Reason.LONE_PARTNER)
STARVED_TILE = REASONS.index(Reason.STARVED_TILE)
STARVED_CELL = REASONS.index(Reason.STARVED_CELL)
TWIN_CELLS = REASONS.index(Reason.TWIN_CELLS)
EVEN_SIDES = REASONS.index(Reason.EVEN_SIDES)
TIGHT_GROUP = REASONS.index(Reason.TIGHT_GROUP)
DOUBLE_INSIDE = REASONS.index(Reason.DOUBLE_INSIDE)
DOUBLE_TOUCHES = REASONS.index(Reason.DOUBLE_TOUCHES)
CHAIN_REPEATS = REASONS.index(Reason.CHAIN_REPEATS)
CHAIN_STARVES = REASONS.index(Reason.CHAIN_STARVES)
CHAINS_SHARE = REASONS.index(Reason.CHAINS_SHARE)
