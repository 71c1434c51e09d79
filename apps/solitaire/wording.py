"""The rules and tips of each variant in plain words, for books and the browser alike.

Words between double asterisks are bold.
"""

from apps.dominosa.phrases import spelled
from apps.solitaire.rates import MEASURED_DEALS, WIN_PERCENT, Way
from apps.solitaire.variants import Variant


def aim(variant: Variant) -> str:
    rules = variant.rules
    if rules.goal < rules.tile_count:
        return (
            f"Build one chain of {rules.goal} of the {rules.tile_count} tiles of a double-"
            f"{spelled(rules.size)} set. Why not all? Inside a chain, faces meet in pairs, and in "
            f"this set each face is on {rules.size + 2} tile halves, an odd number. Only two faces "
            f"can spend their odd half at an end of the chain. The other {spelled(rules.size - 1)} "
            f"are left over, on at least {spelled(rules.tile_count - rules.goal)} tiles."
        )
    shape = "a chain that branches at the doubles" if rules.branching else "one chain"
    return f"Lay all {rules.tile_count} tiles of a double-{spelled(rules.size)} set in {shape}."


def rules(variant: Variant) -> list[str]:
    its = variant.rules
    double = (
        "A double lies crosswise and leaves **three open ends** with its face in place of one: "
        "straight on, and at each tip. A double foundation has four. No end has to be used."
        if its.branching
        else "A double lies crosswise. It leaves the end as it was, and opens no branch."
    )
    goal = "every tile is" if its.goal == its.tile_count else f"{its.goal} tiles are"
    return [
        "One tile, the **foundation**, starts the chain. Its two faces are the **open ends**.",
        f"Your **hand** is {spelled(its.hand_size)} tiles. The other {its.boneyard_size} are the "
        "**boneyard**, in a fixed order.",
        "Lay a tile from your hand against an open end with the same face. The tile’s other face "
        "becomes that end.",
        double,
        "If a tile in your hand fits, you must lay one. Only when none fits, or your hand is "
        "empty, draw from the boneyard, one tile at a time, until one does.",
        f"You win when {goal} on the table. If nothing fits and the boneyard is empty, the game "
        "is **blocked**.",
    ]


def scoring(variant: Variant) -> str:
    left = variant.rules.goal < variant.rules.tile_count
    return (
        f"A tile once laid stays. A win scores 0{', whatever is left over' * left}; a blocked game "
        "scores the pips on the tiles not laid. For a match, add five or ten rounds. Lower is "
        "better."
    )


def tips(variant: Variant) -> list[str]:
    """Every figure is a measured win rate. Every other claim follows from the rules."""
    rate = {way: as_percent(percent) for way, percent in WIN_PERCENT[variant].items()}
    doubles = (
        f"**Lay doubles first.** In {MEASURED_DEALS:,} computer games with the boneyard hidden, "
        f"random play won {rate[Way.RANDOM]}, laying doubles first won {rate[Way.DOUBLES_FIRST]}, "
        f"and holding them back won {rate[Way.DOUBLES_LAST]}."
    )
    if variant.rules.branching:
        second = (
            "**Keep an end open for each double still to come.** Build first on faces whose double "
            f"is already down. That habit raised the wins to {rate[Way.WAIT_FOR_DOUBLES]}."
        )
    else:
        second = (
            "**Leave open the face that you have laid least,** since it has the most tiles still "
            f"to come. That habit raised the wins to {rate[Way.LEAST_LAID]}."
        )
    heavy = (
        f"**Do not hurry the heavy tiles.** Laying them first won {rate[Way.HEAVY_FIRST]}, "
        "no more than random play."
    )
    stranded = (
        "**In an open deal, find the late doubles.** Each needs an end with its face, so do not "
        "use up that face before the double is drawn."
    )
    return [doubles, second, heavy, stranded]


def compared_ways(variant: Variant) -> list[tuple[str, float]]:
    """The ways of playing that the tips speak of, with their win rates, the worst first."""
    best = Way.WAIT_FOR_DOUBLES if variant.rules.branching else Way.LEAST_LAID
    ways = (Way.DOUBLES_LAST, Way.HEAVY_FIRST, Way.RANDOM, Way.DOUBLES_FIRST, best)
    return [(way.value, WIN_PERCENT[variant][way]) for way in ways]


def as_percent(percent: float) -> str:
    return f"{percent:.1f}%" if percent < 10 else f"{percent:.0f}%"
