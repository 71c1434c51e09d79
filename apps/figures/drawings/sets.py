"""The sets of built-in pictures, and a section's choice from one."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps.figures.drawings import christmas, farm, halloween, sea, storybook
from apps.figures.drawings.pieces import Drawing
from apps.refusal import Refusal

SETS: dict[str, tuple[Drawing, ...]] = {
    "storybook": storybook.DRAWINGS,
    "farm": farm.DRAWINGS,
    "sea": sea.DRAWINGS,
    "christmas": christmas.DRAWINGS,
    "halloween": halloween.DRAWINGS,
}
DRAWINGS = {each.name: each for drawings in SETS.values() for each in drawings}


@dataclass(frozen=True)
class BuiltIn:
    """The pictures of faces 0, 1, 2 and so on, by name."""

    names: tuple[str, ...] = tuple(each.name for each in storybook.DRAWINGS)
    in_outline: bool = False


def built_in(picture_set: str, chosen: Sequence[str], in_outline: bool) -> BuiltIn:
    """The `chosen` pictures first, from any set, and then the rest of this one."""
    chosen = [name.lower() for name in chosen]
    own = [each.name for each in SETS[picture_set]]
    if unknown := [name for name in chosen if name not in DRAWINGS]:
        raise Refusal(
            f"There is no built-in picture “{unknown[0][:40]}”. This set has {', '.join(own)}.",
            "pictures",
        )
    return BuiltIn(tuple(dict.fromkeys([*chosen, *own])), in_outline)
