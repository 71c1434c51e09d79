"""Games of Domino Solitaire. They are stored so that the boneyard stays on the server."""

from collections.abc import Callable

from django.db import models

from apps.accounts.models import User
from apps.books.models import Entry
from apps.solitaire.deal import Deal
from apps.solitaire.game import Game, replay
from apps.solitaire.variants import Variant


class Match(models.Model):
    """A scored match, or a single game: a match of one round."""

    player = models.ForeignKey(User, models.CASCADE, related_name="matches")
    variant = models.CharField(max_length=20, choices=[(it.value, it.label) for it in Variant])
    round_count = models.PositiveSmallIntegerField()
    winnable = models.BooleanField(help_text="Every deal was proved winnable.")
    entry = models.ForeignKey(
        Entry,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="The printed challenge that is being played, if any.",
    )
    total = models.PositiveIntegerField(null=True, blank=True, help_text="Set when it is over.")
    wins = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{Variant(self.variant).label} Solitaire, {self.length_label}"

    @property
    def length_label(self) -> str:
        return "single game" if self.round_count == 1 else f"{self.round_count} rounds"


class Round(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    deal = models.JSONField()
    line = models.JSONField(default=list, blank=True, help_text="The moves so far.")
    drawn = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="each_round_once")]

    def __str__(self) -> str:
        return f"round {self.number}"

    def load(self, name_face: Callable[[int], str] = str) -> Game:
        deal = Deal.from_record(Variant(self.match.variant).rules, self.deal)
        game = replay(deal, self.line, name_face)
        while game.drawn < self.drawn:
            game = game.draw()
        return game
