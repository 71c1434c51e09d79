"""Domino Solitaire, as the page plan sees it."""

from collections.abc import Callable, Container, Sequence
from functools import cached_property
from typing import Any

from apps.book.spec import BookSpec
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure
from apps.games.solitaire.answer import fit_answer
from apps.games.solitaire.chain import Dominoes
from apps.games.solitaire.deal import fit_challenge
from apps.games.solitaire.hints import Hinter, trap_of
from apps.games.solitaire.scores import score_sheet
from apps.games.solitaire.section import SolitaireSection
from apps.refusal import Refusal
from apps.solitaire.challenge import Challenge
from apps.solitaire.recipe import Recipe
from apps.solitaire.telling import grade_name, variant_name, variant_title
from apps.typesetting.game import Fit, HintList, Plates, Showpiece
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Chapter
from apps.wording.sentences import TIE

# Rooms to try in turn for an image export. The last holds any page of any book.
_ROOMS_PT = ((396, 576), (504, 684), (612, 842))


class SolitairePages:
    plural = "challenges"
    sizes: tuple[int, ...] = ()

    def __init__(
        self,
        section: SolitaireSection,
        recipes: Sequence[Recipe],
        faces: FaceStyle,
        design: Design,
        spec: BookSpec,
    ) -> None:
        self.section = section
        self.faces = faces
        self.design = design
        self.wording = wording = design.wording
        self.name = wording.say("solitaire_name")
        self.variant = section.variant
        self.recipes = recipes
        self.size = self.variant.rules.size
        self.heading = section.title or variant_title(self.variant, wording)
        summary = wording.say(f"variant_summary_{self.variant.name.lower()}")
        self.blurb = f"{summary} {wording.say('blurb_solitaire')}"
        self.instruction = wording.say("instruction_solitaire", count=self.variant.rules.goal)
        self.dominoes = Dominoes(self.variant.rules, faces)
        self.prints_answers = spec.answers.placement != "none"
        self._answers = spec.answers

    @cached_property
    def hint_lists(self) -> Sequence[HintList]:
        """One domino given away is no help in a chain, so that style has no hints."""
        return Hinter(self.dominoes).hint_lists() if self._answers.hint_style == "steps" else ()

    def title(self, number: int) -> str:
        return self.wording.say("challenge_title", number=number)

    def range_title(self, first: int, last: int) -> str:
        return self.wording.say("challenge_range", first=first, last=last)

    def labels(self, index: int) -> tuple[str, ...]:
        grade, wording = self.recipes[index].grade, self.wording
        return (
            self.section.level_name or grade_name(grade, wording),
            *self.section.star_labels,
            variant_name(self.variant, wording),
        )

    def set_size(self, index: int) -> int:
        return self.size

    def answer_count(self, index: int) -> int:
        return 1

    def matches(self, index: int, puzzle: Any) -> bool:
        wanted = (self.variant, self.recipes[index].grade)
        return isinstance(puzzle, Challenge) and (puzzle.variant, puzzle.grade) == wanted

    def fit_puzzle(self, width_pt: float, height_pt: float) -> Fit | None:
        label, tick_boxes = self.design.style("label"), self.section.tick_boxes
        return fit_challenge(self.dominoes, label, tick_boxes, self._apart(width_pt), height_pt)

    def fit_answer(self, width_pt: float, height_pt: float) -> Fit | None:
        return fit_answer(self.dominoes, self.section.move_list, self._apart(width_pt), height_pt)

    def _apart(self, width_pt: float) -> float:
        """Loose dominoes have no frame, so two figures side by side need more space between."""
        shares_its_row = width_pt < 0.75 * self.design.body.width_pt
        return width_pt - self.dominoes.least_cell_pt if shares_its_row else width_pt

    def record(self, puzzle: Challenge) -> dict[str, Any]:
        record = puzzle.to_record()
        if self._answers.hints and self.hint_lists:
            trap = trap_of(puzzle)
            hinter = Hinter(self.dominoes)
            opening = [list(move) for move in trap.opening]
            hint = {
                "nudge": hinter.nudge(trap).replace(TIE, " "),
                "opening": opening,
                "move": list(trap.right),
            }
            record["hints"] = [hint]
        return record

    def sample(self, index: int) -> Challenge:
        return self.recipes[index].sample(index)

    def closing(self) -> Sequence[Chapter]:
        sheet = score_sheet(self.variant, self.design)
        return [sheet] * self.section.score_sheets

    def showpiece(self, puzzle: Challenge) -> Showpiece:
        return Showpiece(puzzle.deal.tiles)

    def spare_showpiece(self, first: Challenge, printed: Container[str]) -> Showpiece:
        """Only the set is shown, and no line of play."""
        return self.showpiece(first)

    def specimen(self, puzzle: Challenge, room: Box, most_cell_pt: float) -> Figure | None:
        fit = self.fit_puzzle(room.width_pt, room.height_pt)
        is_sharp = fit and fit.cell_pt <= self.faces.sharp_cell_pt(self.size)
        return fit.draw(puzzle, 0) if fit and is_sharp else None

    def plates(self, puzzle: Challenge, tile_stack: bool) -> Plates:
        deal, chain = self._fits_alone
        return Plates((deal.draw(puzzle, 0),), (chain.draw(puzzle, 0),))

    @cached_property
    def _fits_alone(self) -> tuple[Fit, Fit]:
        return _first_fit(self.fit_puzzle), _first_fit(self.fit_answer)


def _first_fit(fit_in: Callable[[float, float], Fit | None]) -> Fit:
    for room in _ROOMS_PT:
        if fit := fit_in(*room):
            return fit
    raise Refusal("These deals do not fit a page legibly. Choose numbers or pips for their faces.")
