"""The names, rules and tips of each variant as sentences, for books and the browser alike.

Words between double asterisks are bold.
"""

from apps.dominosa.phrases import NameFace
from apps.solitaire.deal import Move
from apps.solitaire.rates import MEASURED_DEALS, WIN_PERCENT, Way
from apps.solitaire.variants import Grade, Variant
from apps.wording.sentences import Wording


def grade_name(grade: Grade, wording: Wording) -> str:
    return wording.say(f"grade_{grade.value}")


def variant_name(variant: Variant, wording: Wording) -> str:
    return wording.say(f"variant_{variant.name.lower()}")


def variant_title(variant: Variant, wording: Wording) -> str:
    return wording.say("variant_title", variant=variant_name(variant, wording))


def way_name(way: Way, wording: Wording) -> str:
    return wording.say(f"way_{way.name.lower()}")


def move_name(move: Move, name_face: NameFace, wording: Wording) -> str:
    """The tile as it is laid, with the face that it matches first."""
    return wording.say("tile", first=name_face(move[0]), second=name_face(move[1]))


def common_rules(wording: Wording) -> list[str]:
    """What a book says once, before a paragraph for each variant."""
    say = wording.say
    return [
        say("solitaire_foundation"),
        say("solitaire_hand_any"),
        say("solitaire_lay"),
        say("solitaire_double"),
        say("solitaire_draw"),
        say("solitaire_blocked"),
    ]


def variant_paragraph(variant: Variant, wording: Wording) -> str:
    say = wording.say
    sentences = [
        say("solitaire_variant", variant.rules.hand_size, variant=variant_name(variant, wording)),
        aim(variant, wording),
    ]
    if variant.rules.branching:
        sentences.append(say("solitaire_double_branching"))
    return " ".join(sentences)


def aim(variant: Variant, wording: Wording) -> str:
    rules = variant.rules
    size = wording.spelled(rules.size)
    if rules.goal < rules.tile_count:
        return wording.say(
            "solitaire_aim_most",
            count=rules.tile_count,
            goal=rules.goal,
            size=size,
            halves=rules.size + 2,
            faces_left=wording.spelled(rules.size - 1),
            tiles_left=wording.spelled(rules.tile_count - rules.goal),
        )
    if rules.branching:
        return wording.say("solitaire_aim_branching", count=rules.tile_count, size=size)
    return wording.say("solitaire_aim", count=rules.tile_count, size=size)


def rules(variant: Variant, wording: Wording) -> list[str]:
    its, say = variant.rules, wording.say
    return [
        say("solitaire_foundation"),
        say("solitaire_hand", count=its.hand_size, others=its.boneyard_size),
        say("solitaire_lay"),
        say("solitaire_double_branching" if its.branching else "solitaire_double"),
        say("solitaire_draw"),
        say("solitaire_win_most" if its.goal < its.tile_count else "solitaire_win", count=its.goal),
    ]


def scoring(variant: Variant, wording: Wording) -> str:
    leaves_tiles = variant.rules.goal < variant.rules.tile_count
    return wording.say("solitaire_scoring_most" if leaves_tiles else "solitaire_scoring")


def tips(variant: Variant, wording: Wording) -> list[str]:
    """For a game with the boneyard hidden.

    Every figure is a measured win rate. Every other claim follows from the rules.
    """
    rates = {way: as_percent(percent, wording) for way, percent in WIN_PERCENT[variant].items()}
    doubles = wording.say(
        "tip_doubles_first",
        count=MEASURED_DEALS,
        random_rate=rates[Way.RANDOM],
        first_rate=rates[Way.DOUBLES_FIRST],
        last_rate=rates[Way.DOUBLES_LAST],
    )
    if variant.rules.branching:
        best = wording.say("tip_wait_for_doubles", rate=rates[Way.WAIT_FOR_DOUBLES])
    else:
        best = wording.say("tip_least_laid", rate=rates[Way.LEAST_LAID])
    heavy = wording.say("tip_heavy_tiles", rate=rates[Way.HEAVY_FIRST])
    return [doubles, best, heavy, wording.say("tip_late_doubles")]


def as_percent(percent: float, wording: Wording) -> str:
    return wording.say("percent", number=wording.number(percent, 1 if percent < 10 else 0))
