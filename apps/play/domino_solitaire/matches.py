"""Starting matches, making moves, and keeping score."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random, SystemRandom

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet, Sum
from django.shortcuts import get_object_or_404

from apps import limits
from apps.accounts.access import visible_workspaces
from apps.accounts.models import User
from apps.books.models import Entry
from apps.play.models import Match, Round
from apps.refusal import Refusal
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Deal, Move, shuffled_deal
from apps.solitaire.game import Game
from apps.solitaire.recipe import winnable_deals
from apps.solitaire.scoring import Scorecard
from apps.solitaire.solver import Solution, Verdict, solve
from apps.solitaire.variants import Variant

CHANCE: Random = SystemRandom()


def visible_matches(player: User) -> QuerySet[Match]:
    """A player's own, less the printed deals of workspaces that they have left."""
    may_see = Q(entry=None) | Q(entry__edition__book__workspace__in=visible_workspaces(player))
    return player.matches.filter(may_see).select_related("entry__edition__book")


def get_match(player: User, match_id: int) -> Match:
    return get_object_or_404(visible_matches(player), pk=match_id)


def unfinished_matches(player: User) -> QuerySet[Match]:
    return visible_matches(player).filter(total=None)


def scorecard(match: Match, name_face: Callable[[int], str] = str) -> Scorecard:
    return Scorecard(match.round_count, tuple(each.load(name_face) for each in match.rounds.all()))


def start_match(player: User, variant: Variant, round_count: int, winnable: bool) -> Match:
    match = Match(player=player, variant=variant, round_count=round_count, winnable=winnable)
    return _start(match, _fresh_deal(match))


def play_printed(player: User, entry: Entry) -> Match:
    """The player's unfinished game of a printed challenge, or else a new one."""
    challenge = Challenge.from_record(entry.puzzle.record)
    match = Match(
        player=player, variant=challenge.variant, round_count=1, winnable=True, entry=entry
    )
    return unfinished_matches(player).filter(entry=entry).first() or _start(match, challenge.deal)


def _fresh_deal(match: Match) -> Deal:
    variant = Variant(match.variant)
    if match.winnable:
        return next(winnable_deals(variant, CHANCE))[0]
    return shuffled_deal(variant.rules, CHANCE)


@transaction.atomic
def _start(match: Match, deal: Deal) -> Match:
    Scorecard(match.round_count).check_next_round()
    if unfinished_matches(match.player).count() >= limits.UNFINISHED_MATCHES_PER_USER:
        raise Refusal(
            f"You have {limits.UNFINISHED_MATCHES_PER_USER} unfinished games, which is the most "
            "that are kept. Finish or discard one first."
        )
    match.save()
    match.rounds.create(number=1, deal=deal.to_record())
    return match


def position_key(card: Scorecard) -> str:
    """Changes with every move, draw and deal, so that a page knows whether it is up to date."""
    game = card.games[-1]
    return f"{len(card.games)}.{game.laid}.{game.drawn}"


def lay(match: Match, position: str, move: Move, name_face: Callable[[int], str] = str) -> None:
    _advance(match, position, lambda game: game.lay(move), name_face)


def draw(match: Match, position: str, name_face: Callable[[int], str] = str) -> None:
    _advance(match, position, Game.draw, name_face)


@transaction.atomic
def _advance(
    match: Match, position: str, act: Callable[[Game], Game], name_face: Callable[[int], str]
) -> None:
    card = _locked_scorecard(match, position, name_face)
    game = act(card.games[-1])
    match.rounds.filter(number=len(card.games)).update(line=game.line, drawn=game.drawn)
    card = Scorecard(card.round_count, (*card.games[:-1], game))
    if game.over:
        match.wins, match.total = card.wins, card.total if card.over else None
        match.save(update_fields=["wins", "total"])


def deal_next_round(match: Match, position: str) -> None:
    deal = _fresh_deal(match)
    with transaction.atomic():
        card = _locked_scorecard(match, position, str)
        card.check_next_round()
        match.rounds.create(number=len(card.games) + 1, deal=deal.to_record())


def _locked_scorecard(match: Match, position: str, name_face: Callable[[int], str]) -> Scorecard:
    # Two tabs, or one double click, must not both move from the same position.
    get_object_or_404(Match.objects.select_for_update(), pk=match.pk)
    card = scorecard(match, name_face)
    if position != position_key(card):
        raise Refusal("The game had moved on, perhaps in another tab. This is where it stands now.")
    return card


def discard(match: Match) -> None:
    if match.total is not None:
        raise Refusal("A finished match is part of your record, and stays.")
    match.delete()


def winning_line(played: Round) -> Solution:
    """Only once the round is over: a line gives the boneyard away."""
    game = played.load()
    if not game.over:
        raise Refusal("Finish the round first: a winning line would give the boneyard away.")
    if entry := played.match.entry:
        return Solution(Verdict.WINNABLE, Challenge.from_record(entry.puzzle.record).line, 0)
    return _solved(game.deal)


# A player steps through one line page by page, and a double-nine deal can take a second to solve.
_solved = lru_cache(maxsize=64)(solve)


@dataclass(frozen=True)
class Record:
    """A player's finished matches of one kind. Winnable deals score better, so they stand apart."""

    variant: Variant
    round_count: int
    winnable: bool
    played: int
    wins: int
    best: int

    @property
    def rounds_played(self) -> int:
        return self.played * self.round_count


def records(player: User) -> list[Record]:
    kind = ("variant", "round_count", "winnable")
    finished = player.matches.filter(entry=None).exclude(total=None)
    rows = finished.values_list(*kind).annotate(Count("id"), Sum("wins"), Min("total"))
    return [Record(Variant(variant), *rest) for variant, *rest in rows.order_by(*kind)]


def best_before(match: Match) -> int | None:
    """The lowest total among the player's other matches of this kind."""
    alike = match.player.matches.filter(
        variant=match.variant, round_count=match.round_count, winnable=match.winnable, entry=None
    )
    return alike.exclude(pk=match.pk).aggregate(best=Min("total"))["best"]
