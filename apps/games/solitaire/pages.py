"""Domino Solitaire, as the page plan sees it."""

from collections.abc import Sequence
from typing import Any, Self

from apps.book.layout import MatterSettings
from apps.figures.faces.style import FaceStyle
from apps.games.solitaire.chain import Dominoes, fit_chain
from apps.games.solitaire.deal import fit_challenge
from apps.games.solitaire.scores import score_sheet
from apps.games.solitaire.section import SolitaireSection
from apps.games.solitaire.teaching import chapter
from apps.solitaire.challenge import Challenge
from apps.solitaire.telling import grade_name, variant_name
from apps.typesetting.game import Fit
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter


class SolitaireGame:
    name = "Domino Solitaire"
    noun = "Challenge"
    longest_hint = ""

    def __init__(self, section: SolitaireSection, faces: FaceStyle, design: Design) -> None:
        self.section = section
        self.faces = faces
        self.design = design
        self.variant = section.variant
        self.recipes = section.recipes
        self.size = self.variant.rules.size
        summary = design.wording.say(f"variant_summary_{self.variant.name.lower()}")
        self.blurb = f"{summary} {design.wording.say('blurb_solitaire')}"
        self.dominoes = Dominoes(self.variant.rules, faces)

    def labels(self, index: int) -> tuple[str, ...]:
        grade, wording = self.recipes[index].grade, self.design.wording
        return (grade_name(grade, wording), variant_name(self.variant, wording))

    def answer_count(self, index: int) -> int:
        return 1

    def matches(self, index: int, puzzle: Any) -> bool:
        wanted = (self.variant, self.recipes[index].grade)
        return isinstance(puzzle, Challenge) and (puzzle.variant, puzzle.grade) == wanted

    def fit_puzzle(self, width_pt: float, height_pt: float) -> Fit | None:
        label = self.design.style("label")
        return fit_challenge(self.dominoes, label, self._apart(width_pt), height_pt)

    def fit_answer(self, width_pt: float, height_pt: float) -> Fit | None:
        return fit_chain(self.dominoes, self._apart(width_pt), height_pt)

    def _apart(self, width_pt: float) -> float:
        """Loose dominoes have no frame, so two figures side by side need more space between."""
        shares_its_row = width_pt < 0.75 * self.design.body.width_pt
        return width_pt - self.dominoes.least_cell_pt * shares_its_row

    def hint(self, puzzle: Any) -> str:
        return ""

    def sample(self, index: int) -> Challenge:
        return self.recipes[index].sample(index)

    def closing(self) -> Sequence[Chapter]:
        sheet = score_sheet(self.variant, self.design)
        return [sheet] * self.section.score_sheets

    @classmethod
    def teaching(cls, games: Sequence[Self], matter: MatterSettings) -> Sequence[Chapter]:
        chapters = []
        for variant in dict.fromkeys(game.variant for game in games):
            sets = dict.fromkeys(game.dominoes for game in games if game.variant is variant)
            chapters.append(chapter(variant, list(sets), games[0].design, matter))
        return [each for each in chapters if each]
