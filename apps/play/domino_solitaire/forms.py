"""What a player sends."""

from django import forms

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


class MoveForm(forms.Form):
    """`action` is "draw", "deal" or a move: "3-5" is the tile 3-5, laid on an end that shows 3."""

    position = forms.CharField(required=False, max_length=20)
    action = forms.RegexField(r"\A(draw|deal|[0-9]-[0-9])\Z")

    @property
    def move(self) -> Move:
        matched, other = self.cleaned_data["action"].split("-")
        return int(matched), int(other)
