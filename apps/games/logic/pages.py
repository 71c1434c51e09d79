"""Domino Logic on the page."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from apps.book.layout import MatterSettings
from apps.dominosa.board import Difficulty
from apps.dominosa.hint import longest_hint
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.samples import sample_puzzle
from apps.figures.faces.style import FaceStyle
from apps.games.logic.fits import Boards
from apps.games.logic.lessons import tactics_chapter, worked_example_chapter
from apps.games.logic.rules import rules_chapter
from apps.games.logic.section import LogicSection
from apps.typesetting.game import Fit
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter

_BLURBS = {
    Difficulty.TRIVIAL: "At every turn, some tile has only one place left or some cell has only "
    "one partner. Find it, draw it, and look again.",
    Difficulty.BASIC: "Sooner or later the forced tiles run out. To go on, rule out a pair that "
    "would leave no room for something else.",
    Difficulty.HARD: "Single cells no longer tell the whole story. Look for a group of cells that "
    "must share a few tiles between them.",
    Difficulty.EXTREME: "These call for everything you know: groups that hide a double, or chains "
    "of either-or. None of them needs a guess.",
    Difficulty.AMBIGUOUS: "Unlike an ordinary puzzle, each of these has more than one solution, "
    "and says how many. Find them all.",
    Difficulty.BEYOND: "Each of these has exactly one solution, but the usual tactics will not "
    "reach it. Be ready to try a tile and see where it leads.",
}
_MIXED_BLURB = "These puzzles are of more than one level. Each gives its own above the board."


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
        self.blurb = _BLURBS[self.levels[0]] if len(self.levels) == 1 else _MIXED_BLURB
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
        hints = (longest_hint(self.size, shape, lambda _: widest) for shape in set(self.shapes))
        return max(hints, key=lambda hint: (len(hint), hint))

    def labels(self, index: int) -> tuple[str, ...]:
        recipe = self.recipes[index]
        task = (f"Find all {recipe.solutions}",) if recipe.solutions > 1 else ()
        return (recipe.difficulty.label, f"Double-{recipe.size}", *task)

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
        return puzzle.hint.sentence(self.faces.name)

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
