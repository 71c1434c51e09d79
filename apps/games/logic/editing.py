"""Domino Logic's sections in the editor."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from apps.dominosa.board import SIZES, Difficulty
from apps.dominosa.pace import PACED_LEVELS
from apps.dominosa.shapes import SHAPE_NAMES, shape_for
from apps.dominosa.telling import level_name
from apps.games.editing import DraftSection, Editing
from apps.games.logic.recipes import section_recipes
from apps.games.logic.section import LogicSection
from apps.refusal import Refusal
from apps.wording.catalog import english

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


def _both_names(level: Difficulty) -> str:
    """As a new book prints it, and as book files and old books know it: "Medium (Basic)"."""
    printed = level_name(level, english())
    return printed if printed == level.label else f"{printed} ({level.label})"


class LogicEditing(Editing):
    first = (
        *("difficulty", "size", "count", "per_page"),
        *("level_name", "stars", "pace", "shape", "pins", "boards", "given", "given_last"),
    )
    look = (*Editing.look, "tile_stack", "labels")
    shown_when: ClassVar = {**Editing.shown_when, "max_solutions": "difficulty=ambiguous"}
    own_puzzles = "boards"
    only_for_generating = ("size", "pace", "shape", "pins")
    shown_on: ClassVar = {"given": 0, "given_last": -1}

    def choices(self, key: str) -> Mapping[str, str] | None:
        match key:
            case "difficulty":
                return {level.value: _both_names(level) for level in _MEANINGS}
            case "size":
                return {str(size): f"Double-{size}" for size in SIZES}
            case "shape":
                return {name: name.capitalize() for name in SHAPE_NAMES}
        return None

    def legend(self) -> Mapping[str, str]:
        return {_both_names(level): meaning for level, meaning in _MEANINGS.items()}

    def renamed_levels(self, section: DraftSection) -> list[str]:
        if section.get("level_name"):
            return []
        # The levels of the publisher's own boards are not known until they are solved.
        chosen = section.get("difficulty", _USUAL_LEVEL)
        levels = [level for level in _MEANINGS if level == chosen or section.get("boards")]
        names = {level.label: level_name(level, english()) for level in levels}
        return [
            f"The level “{old}” is printed as “{new}”" for old, new in names.items() if old != new
        ]

    def shapes_puzzles(self, section: DraftSection, key: str) -> bool:
        if key == "pace" and section.get("difficulty", _USUAL_LEVEL) not in PACED_LEVELS:
            return False
        return super().shapes_puzzles(section, key)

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
