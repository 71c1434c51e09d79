"""What a player sends."""

import re
from typing import Any

from django import forms

from apps.dominosa.board import Board, Placement
from apps.play.coaching import Work
from apps.solitaire.deal import Move
from apps.solitaire.scoring import SCORED_ROUNDS
from apps.solitaire.variants import Variant


class NewMatchForm(forms.Form):
    variant = forms.TypedChoiceField(
        choices=[(it.value, it.label) for it in Variant], coerce=Variant, initial=Variant.STANDARD
    )
    deals = forms.ChoiceField(
        choices=[
            ("winnable", "Winnable: each deal is proved to have a winning line"),
            ("random", "Random: as shuffled, and some cannot be won"),
        ],
        initial="winnable",
        widget=forms.RadioSelect,
    )
    round_count = forms.TypedChoiceField(
        label="Length",
        choices=[(1, "A single game"), *((it, f"A match of {it} rounds") for it in SCORED_ROUNDS)],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
    )


def parse_move(text: str) -> Move | None:
    """ "3-5" is the tile 3-5, laid on an end that shows 3."""
    found = re.fullmatch(r"([0-9])-([0-9])", text)
    return (int(found[1]), int(found[2])) if found else None


class WorkForm(forms.Form):
    """Each field lists placements by their numbers, in the order of the board's shape."""

    laid = forms.RegexField(r"^[0-9]{1,5}(,[0-9]{1,5})*$", required=False)
    struck = forms.RegexField(r"^[0-9]{1,5}(,[0-9]{1,5})*$", required=False)

    def __init__(self, data: Any, board: Board) -> None:
        super().__init__(data)
        self.placements = board.shape.placements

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
        return Work(self.cleaned_data["laid"], self.cleaned_data["struck"])
