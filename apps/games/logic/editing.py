"""Domino Logic's sections in the editor."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from apps.dominosa.board import SIZES, Difficulty
from apps.dominosa.shapes import SHAPE_NAMES, shape_for
from apps.games.editing import DraftSection, Editing
from apps.games.logic.recipes import section_recipes
from apps.games.logic.section import LogicSection
from apps.refusal import Refusal

_USUAL_SIZE = LogicSection.model_fields["size"].default
_USUAL_LEVEL = LogicSection.model_fields["difficulty"].default.value
_NEXT_LEVEL = {"trivial": "basic", "basic": "hard", "hard": "extreme"}
_MEANINGS = {
    Difficulty.TRIVIAL: "There is always a tile with one place left, or a cell with one partner.",
    Difficulty.BASIC: "Now and then a placement must be ruled out by looking one step ahead.",
    Difficulty.HARD: "Several cells with the same face must be weighed together.",
    Difficulty.EXTREME: "It takes chains of either-or choices, or groups with a double.",
    Difficulty.AMBIGUOUS: "Has several solutions, and the reader is asked to find them all.",
}


class LogicEditing(Editing):
    first = ("difficulty", "size", "count", "per_page", "shape", "pins", "boards")
    look = (*Editing.look, "tile_stack", "labels")
    shown_when: ClassVar = {**Editing.shown_when, "max_solutions": "difficulty=ambiguous"}
    own_puzzles = "boards"
    only_for_generating = ("size", "shape", "pins")

    def choices(self, key: str) -> Mapping[str, str] | None:
        match key:
            case "size":
                return {str(size): f"Double-{size}" for size in SIZES}
            case "shape":
                return {name: name.capitalize() for name in SHAPE_NAMES}
        return None

    def legend(self) -> Mapping[str, str]:
        return {level.label: meaning for level, meaning in _MEANINGS.items()}

    def following(self, last: DraftSection) -> dict[str, Any]:
        level = last.get("difficulty", _USUAL_LEVEL)
        size = {"size": last["size"]} if "size" in last else {}
        return size | {"difficulty": _NEXT_LEVEL.get(level, level)}

    def akin(self, section: LogicSection) -> dict[str, Any]:
        size = section_recipes(section)[-1].size
        # The smallest set has few boards above the first level.
        return {"size": size, "difficulty": "trivial" if size == min(SIZES) else _USUAL_LEVEL}

    def drawing(self, section: DraftSection, key: str) -> str:
        size = section.get("size", _USUAL_SIZE)
        if size not in SIZES:
            raise Refusal("Choose a size first.", "size")
        try:
            return shape_for(size, section.get(key, "rectangle")).mask
        except Refusal:
            return shape_for(size, "rectangle").mask

    def fixes(
        self, refusal: Refusal, sections: Mapping[str, DraftSection]
    ) -> Iterator[tuple[str, dict[str, Any]]]:
        """Whoever changes one section's size most often means to change the book's."""
        if refusal.setting != "mixed_sizes" or any(s.get("boards") for s in sections.values()):
            return
        sizes = {f"{path}.size": each.get("size", _USUAL_SIZE) for path, each in sections.items()}
        for size in dict.fromkeys(sizes.values()):
            yield f"Use double-{size} throughout", dict.fromkeys(sizes, size)
