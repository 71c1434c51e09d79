"""Domino Logic on the page."""

from collections.abc import Container, Sequence
from functools import cached_property
from typing import Any

from apps.book.spec import BookSpec
from apps.dominosa.board import LEVELS, Difficulty
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.recipe import Recipe
from apps.dominosa.samples import sample_puzzle
from apps.dominosa.telling import Teller, level_name
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure
from apps.games.logic import hints, plates
from apps.games.logic.fits import Boards
from apps.games.logic.look import Look
from apps.games.logic.section import LogicSection
from apps.typesetting.game import Fit, HintList, Plates, Showpiece
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter


class LogicPages:
    plural = "puzzles"

    def __init__(
        self,
        section: LogicSection,
        recipes: Sequence[Recipe],
        faces: FaceStyle,
        design: Design,
        spec: BookSpec,
    ) -> None:
        self.section = section
        self.faces = faces
        self.answers = spec.answers
        self.look = Look(
            faces, spec.print.grid, spec.print.stack_shape == "staircase", spec.answers.shaded
        )
        self.design = design
        self.wording = wording = design.wording
        self.name = wording.say("game_name")
        self.recipes = recipes
        self.sizes = tuple(sorted({recipe.size for recipe in recipes}))
        present = {recipe.difficulty for recipe in recipes}
        self.levels = tuple(level for level in Difficulty if level in present)
        self.heading = section.title or self._levels_heading()
        self.size = self.sizes[-1]
        self.teller = Teller(wording, faces.name)
        if len(self.levels) == 1:
            self.blurb = wording.say(f"blurb_{self.levels[0].value}")
        else:
            self.blurb = wording.say("blurb_mixed")
        self.instruction = wording.say("instruction")
        self.shapes = list({id(each.shape): each.shape for each in self.recipes}.values())
        has_labels = spec.answers.hints if section.labels is None else section.labels
        self._boards = Boards(
            rows=max(shape.rows for shape in self.shapes),
            columns=max(shape.columns for shape in self.shapes),
            size=self.size,
            look=self.look,
            label_pt=design.style("note").size_pt if has_labels else 0,
        )

    @cached_property
    def hint_lists(self) -> Sequence[HintList]:
        names = [self.faces.name(face) for face in range(self.size + 1)]
        widest = max(names, key=self.design.style("small").width_pt)
        widest_teller = Teller(self.wording, lambda _: widest)
        shapes = list(dict.fromkeys(self.shapes))
        if self.answers.hint_style == "tile":
            return hints.one_tile(self.teller, widest_teller, self.size, shapes)
        return hints.steps(self.teller, widest_teller, self.size, shapes, self.levels[-1])

    def level_name(self, level: Difficulty) -> str:
        """The publisher's name for the section's own level, or else the wording's."""
        if self.section.level_name and level in self.levels:
            return self.section.level_name
        return level_name(level, self.wording)

    def _levels_heading(self) -> str:
        easiest, hardest = self.level_name(self.levels[0]), self.level_name(self.levels[-1])
        if len(self.levels) == 1:
            return easiest
        return self.wording.say("section_levels", easiest=easiest, hardest=hardest)

    def title(self, number: int) -> str:
        return self.wording.say("puzzle_title", number=number)

    def range_title(self, first: int, last: int) -> str:
        return self.wording.say("puzzle_range", first=first, last=last)

    def labels(self, index: int) -> tuple[str, ...]:
        recipe, wording = self.recipes[index], self.wording
        labels = [
            self.level_name(recipe.difficulty),
            *self.section.star_labels,
            wording.say("puzzle_set", size=recipe.size),
        ]
        if recipe.solutions > 1:
            labels.append(wording.say("puzzle_find_all", count=recipe.solutions))
        return tuple(labels)

    def set_size(self, index: int) -> int:
        return self.recipes[index].size

    def answer_count(self, index: int) -> int:
        return self.recipes[index].solutions

    def matches(self, index: int, puzzle: object) -> bool:
        recipe = self.recipes[index]
        return (
            isinstance(puzzle, Puzzle)
            and puzzle.difficulty == recipe.difficulty
            and puzzle.board.shape == recipe.shape
            and len(puzzle.given) == recipe.given
            and len(puzzle.tilings) == puzzle.solutions == recipe.solutions
        )

    def fit_puzzle(self, width_pt: float, height_pt: float) -> Fit | None:
        return self._boards.fit_puzzle(width_pt, height_pt, self.section.tile_stack)

    def fit_answer(self, width_pt: float, height_pt: float) -> Fit | None:
        return self._boards.fit_answer(width_pt, height_pt)

    def record(self, puzzle: Puzzle) -> dict[str, Any]:
        prints_steps = self.answers.hints and self.answers.hint_style == "steps"
        return (hints.hinted(puzzle) if prints_steps else puzzle).to_record()

    def sample(self, index: int) -> Puzzle:
        return sample_puzzle(self.recipes[index], index)

    def closing(self) -> Sequence[Chapter]:
        return ()

    def showpiece(self, puzzle: Puzzle) -> Showpiece:
        return plates.showpiece(puzzle, keep_faces=bool(self.section.pins))

    def spare_showpiece(self, first: Puzzle, printed: Container[str]) -> Showpiece:
        return plates.spare_showpiece(first, dict(self.recipes[0].pins), printed)

    def specimen(self, puzzle: Puzzle, room: Box, most_cell_pt: float) -> Figure | None:
        return plates.specimen(puzzle, self.look, room, most_cell_pt)

    def plates(self, puzzle: Puzzle, tile_stack: bool) -> Plates:
        return plates.plates(puzzle, self.look, tile_stack)


def level_names(sections: Sequence[LogicPages]) -> dict[Difficulty, str]:
    """What a book calls each level: the name in its first section of that level, if it has one."""
    names = {level: level_name(level, sections[0].wording) for level in LEVELS}
    for section in reversed(sections):
        names |= {level: section.level_name(level) for level in section.levels}
    return names
