"""What a cover says of its book. Every claim is worked out from the settings, so it is true."""

from apps.book.spec import VOLUME_WORDS, BookSpec
from apps.dominosa.board import GRADED_LEVELS, Difficulty
from apps.games.logic.section import LogicSection
from apps.games.solitaire.section import SolitaireSection

LOGIC_PITCH = (
    "A whole set of dominoes lies in each grid, with the outlines erased. Every tile is "
    "there exactly once. Can you draw them all back in? There is no arithmetic: all you need is "
    "a pencil and a sharp eye."
)
SOLITAIRE_PITCH = (
    "Domino Solitaire is a game for one, with every tile face up. Match end to end, think ahead, "
    "and find the chain that wins the deal."
)


def _logic(spec: BookSpec) -> list[LogicSection]:
    return [section for section in spec.sections if isinstance(section, LogicSection)]


def _deals(spec: BookSpec) -> int:
    return sum(len(each.recipes) for each in spec.sections if isinstance(each, SolitaireSection))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def volume(spec: BookSpec) -> str:
    """Shown even if the subtitle says it, which is too small to tell volumes apart."""
    if spec.volume is None or VOLUME_WORDS.search(spec.title):
        return ""
    return f"Volume {spec.volume}"


def tags(spec: BookSpec) -> tuple[str, ...]:
    is_large = spec.print.large_print and spec.cover.large_print_badge
    return tuple(tag.upper() for tag in ("Large print" * is_large, volume(spec)) if tag)


def slogan(spec: BookSpec) -> str:
    return "Find every domino." if _logic(spec) else "One player. One chain."


def pitch(spec: BookSpec) -> str:
    if not _logic(spec):
        return SOLITAIRE_PITCH
    return LOGIC_PITCH + " For a change, there is Domino Solitaire too." * bool(_deals(spec))


def features(spec: BookSpec) -> list[str]:
    """The book's selling points, the strongest first."""
    lines = _logic_features(spec) if _logic(spec) else []
    if deals := _deals(spec):
        lines.append(f"{counted(deals, 'solitaire deal')}, proved winnable")
    if spec.print.large_print:
        lines.append("Large print: 16-point type or larger")
    has_hints = spec.answers.hints and bool(_logic(spec))
    if spec.answers.placement != "none":
        lines.append("Hints and full answers" if has_hints else "Full answers included")
    if _logic(spec) and spec.matter.rules and spec.matter.worked_example:
        lines.append("Clear rules and a worked example")
    return lines


def _logic_features(spec: BookSpec) -> list[str]:
    levels = {level for section in _logic(spec) for level in section.levels}
    graded = [level.label for level in GRADED_LEVELS if level in levels]
    count = counted(sum(len(section.recipes) for section in _logic(spec)), "puzzle")
    if len(graded) > 1:
        count += f", from {graded[0]} to {graded[-1]}"
    elif graded and len(levels) == 1:
        count += f" at the {graded[0]} level"
    if Difficulty.AMBIGUOUS in levels:
        return [count, "Every solution counted and proved"]
    if levels <= set(GRADED_LEVELS):
        return [count, "One solution each, and no guessing"]
    return [count, "One solution each, proved"]
