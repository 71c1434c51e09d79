"""Domino Logic on the page."""

from collections.abc import Sequence
from functools import cached_property

from apps.dominosa.board import Difficulty
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.recipe import Recipe
from apps.dominosa.samples import sample_puzzle
from apps.dominosa.telling import Teller, level_name
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure
from apps.games.logic import plates
from apps.games.logic.fits import Boards
from apps.games.logic.section import LogicSection
from apps.typesetting.game import Fit, Plates, Showpiece
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter
from apps.wording.sentences import Wording


class LogicPages:
    plural = "puzzles"

    def __init__(
        self, section: LogicSection, recipes: Sequence[Recipe], faces: FaceStyle, design: Design
    ) -> None:
        self.section = section
        self.faces = faces
        self.design = design
        self.wording = wording = design.wording
        self.name = wording.say("game_name")
        self.recipes = recipes
        self.sizes = tuple(sorted({recipe.size for recipe in recipes}))
        present = {recipe.difficulty for recipe in recipes}
        self.levels = tuple(level for level in Difficulty if level in present)
        self.heading = section.title or _levels_heading(self.levels, wording)
        self.size = self.sizes[-1]
        self.teller = Teller(wording, faces.name)
        if len(self.levels) == 1:
            self.blurb = wording.say(f"blurb_{self.levels[0].value}")
        else:
            self.blurb = wording.say("blurb_mixed")
        self.shapes = list({id(each.shape): each.shape for each in self.recipes}.values())
        self._boards = Boards(
            rows=max(shape.rows for shape in self.shapes),
            columns=max(shape.columns for shape in self.shapes),
            size=self.size,
            faces=faces,
            label_pt=design.style("note").size_pt if section.labels else 0,
        )

    @cached_property
    def longest_hint(self) -> str:
        names = [self.faces.name(face) for face in range(self.size + 1)]
        widest = max(names, key=self.design.style("small").width_pt)
        teller = Teller(self.wording, lambda _: widest)
        hints = (teller.longest_hint(self.size, shape) for shape in set(self.shapes))
        return max(hints, key=lambda hint: (len(hint), hint))

    def title(self, number: int) -> str:
        return self.wording.say("puzzle_title", number=number)

    def range_title(self, first: int, last: int) -> str:
        return self.wording.say("puzzle_range", first=first, last=last)

    def labels(self, index: int) -> tuple[str, ...]:
        recipe, wording = self.recipes[index], self.wording
        labels = [
            level_name(recipe.difficulty, wording),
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
            and len(puzzle.tilings) == puzzle.solutions == recipe.solutions
        )

    def fit_puzzle(self, width_pt: float, height_pt: float) -> Fit | None:
        return self._boards.fit_puzzle(width_pt, height_pt, self.section.tile_stack)

    def fit_answer(self, width_pt: float, height_pt: float) -> Fit | None:
        return self._boards.fit_answer(width_pt, height_pt)

    def hint(self, puzzle: Puzzle) -> str:
        if puzzle.hint is None:
            raise ValueError(f"The puzzle {puzzle.fingerprint} has no hint to print.")
        return self.teller.hint(puzzle.hint)

    def sample(self, index: int) -> Puzzle:
        return sample_puzzle(self.recipes[index], index)

    def closing(self) -> Sequence[Chapter]:
        return ()

    def showpiece(self, puzzle: Puzzle) -> Showpiece:
        return plates.showpiece(puzzle, keep_faces=bool(self.section.pins))

    def specimen(self, puzzle: Puzzle, room: Box, most_cell_pt: float) -> Figure | None:
        return plates.specimen(puzzle.board, self.faces, room, most_cell_pt)

    def plates(self, puzzle: Puzzle, tile_stack: bool) -> Plates:
        return plates.plates(puzzle, self.faces, tile_stack)


def _levels_heading(levels: Sequence[Difficulty], wording: Wording) -> str:
    easiest, hardest = level_name(levels[0], wording), level_name(levels[-1], wording)
    if len(levels) == 1:
        return easiest
    return wording.say("section_levels", easiest=easiest, hardest=hardest)
