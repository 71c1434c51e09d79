"""Domino Logic on the page."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from apps.book.layout import MatterSettings
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.samples import sample_puzzle
from apps.dominosa.telling import Teller, level_name
from apps.figures.faces.style import FaceStyle
from apps.games.logic.fits import Boards
from apps.games.logic.lessons import tactics_chapter, worked_example_chapter
from apps.games.logic.rules import rules_chapter
from apps.games.logic.section import LogicSection
from apps.typesetting.game import Fit
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter


class LogicGame:
    name = "Domino Logic"
    noun = "Puzzle"

    def __init__(self, section: LogicSection, faces: FaceStyle, design: Design) -> None:
        self.section = section
        self.faces = faces
        self.design = design
        self.recipes = section.recipes
        self.sizes = section.sizes
        self.levels = section.levels
        self.size = self.sizes[-1]
        self.teller = Teller(design.wording, faces.name)
        if len(self.levels) == 1:
            self.blurb = design.wording.say(f"blurb_{self.levels[0].value}")
        else:
            self.blurb = design.wording.say("blurb_mixed")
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
        teller = Teller(self.design.wording, lambda _: widest)
        hints = (teller.longest_hint(self.size, shape) for shape in set(self.shapes))
        return max(hints, key=lambda hint: (len(hint), hint))

    def labels(self, index: int) -> tuple[str, ...]:
        recipe, wording = self.recipes[index], self.design.wording
        labels = [
            level_name(recipe.difficulty, wording),
            wording.say("puzzle_set", size=recipe.size),
        ]
        if recipe.solutions > 1:
            labels.append(wording.say("puzzle_find_all", count=recipe.solutions))
        return tuple(labels)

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

    @classmethod
    def teaching(cls, games: Sequence[Self], matter: MatterSettings) -> Sequence[Chapter]:
        wanted = (
            (matter.rules, rules_chapter),
            (matter.tactics, tactics_chapter),
            (matter.worked_example, worked_example_chapter),
        )
        return [chapter(games) for on, chapter in wanted if on]
