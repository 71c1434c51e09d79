"""The marks that a solver sends with a question."""

from typing import Any

from django import forms

from apps.dominosa.board import Placement
from apps.dominosa.puzzle import Puzzle
from apps.play.domino_logic.coaching import Work


class WorkForm(forms.Form):
    """Each field lists placements by their numbers, in the order of the board's shape.

    `found` is sent once for each tiling that has been found, with its numbers rising.
    """

    laid = forms.RegexField(r"^[0-9]{1,5}(,[0-9]{1,5})*$", required=False)
    struck = forms.RegexField(r"^[0-9]{1,5}(,[0-9]{1,5})*$", required=False)

    def __init__(self, data: Any, puzzle: Puzzle) -> None:
        super().__init__(data)
        self.placements = puzzle.board.shape.placements
        self.given = set(puzzle.given)
        tilings = {
            ",".join(map(str, sorted(map(self.placements.index, tiling)))): tiling
            for tiling in puzzle.tilings
        }
        self.fields["found"] = forms.TypedMultipleChoiceField(
            choices=[(it, it) for it in tilings], coerce=tilings.get, required=False
        )

    def clean_laid(self) -> set[Placement]:
        return self._placements("laid")

    def clean_struck(self) -> set[Placement]:
        return self._placements("struck")

    def _placements(self, name: str) -> set[Placement]:
        numbers = [int(number) for number in self.cleaned_data[name].split(",") if number]
        if any(number >= len(self.placements) for number in numbers):
            raise forms.ValidationError("That placement is not on this board.")
        return {self.placements[number] for number in numbers}

    @property
    def work(self) -> Work:
        sent = self.cleaned_data
        return Work(sent["laid"] | self.given, sent["struck"], frozenset(sent["found"]))
