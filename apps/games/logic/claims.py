"""What a cover may say of a book's Domino Logic sections."""

from collections.abc import Sequence

from apps.book.layout import MatterSettings
from apps.dominosa.board import GRADED_LEVELS, Difficulty
from apps.games.logic.pages import LogicPages
from apps.typesetting.game import Claims

_PITCH = (
    "A whole set of dominoes lies in each grid, with the outlines erased. Every tile is "
    "there exactly once. Can you draw them all back in? There is no arithmetic: all you need is "
    "a pencil and a sharp eye."
)


def claims(sections: Sequence[LogicPages], matter: MatterSettings) -> Claims:
    teaches = matter.rules and matter.worked_example
    return Claims(
        slogan="Find every domino.",
        pitch=_PITCH,
        mention="For a change, there is Domino Logic too.",
        features=_features(sections),
        extras=("Clear rules and a worked example",) if teaches else (),
    )


def _features(sections: Sequence[LogicPages]) -> tuple[str, ...]:
    levels = {level for section in sections for level in section.levels}
    graded = [level.label for level in GRADED_LEVELS if level in levels]
    puzzles = sum(len(section.recipes) for section in sections)
    count = "1 puzzle" if puzzles == 1 else f"{puzzles:,} puzzles"
    if len(graded) > 1:
        count += f", from {graded[0]} to {graded[-1]}"
    elif graded and len(levels) == 1:
        count += f" at the {graded[0]} level"
    if Difficulty.AMBIGUOUS in levels:
        return (count, "Every solution counted and proved")
    if levels <= set(GRADED_LEVELS):
        return (count, "One solution each, and no guessing")
    return (count, "One solution each, proved")
