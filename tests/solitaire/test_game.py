from dataclasses import replace
from random import Random

import pytest

from apps.refusal import Refusal
from apps.solitaire.deal import Deal, tile_of
from apps.solitaire.game import Game, replay
from apps.solitaire.playouts import play_out
from apps.solitaire.scoring import Scorecard
from apps.solitaire.solver import solve
from apps.solitaire.variants import Variant
from tests.solitaire.deals import seeded_deals, small_deal, tiles

WON = replay(small_deal("01", "11 12", "22 02 00"), tiles("11 12 22 20 00"))
BLOCKED = replay(small_deal("01", "11 12", "02 00 22"), tiles("12 20 00")).draw_to_fit()


@pytest.mark.parametrize(
    ("variant", "hand", "boneyard", "goal"),
    [
        ("standard", 7, 20, 28),
        ("draw-five", 5, 22, 28),
        ("branching", 7, 20, 28),
        ("double-nine", 7, 47, 51),
    ],
)
def test_each_variant_deals_its_own_hand_and_has_its_own_goal(variant, hand, boneyard, goal):
    [deal] = seeded_deals(Variant(variant).rules, 1)
    assert (len(deal.hand), len(deal.boneyard), deal.rules.goal) == (hand, boneyard, goal)


def test_a_move_replaces_the_matched_end_and_a_double_leaves_it():
    game = Game.start(small_deal("01", "11 12"))
    assert sorted(game.lay((1, 2)).ends) == [0, 2]
    assert sorted(game.lay((1, 1)).ends) == [0, 1]


def test_a_branching_double_adds_two_ends_even_as_the_foundation():
    assert sorted(Game.start(small_deal("01", "11", branching=True)).lay((1, 1)).ends) == [
        0,
        1,
        1,
        1,
    ]
    assert Game.start(small_deal("22", "11", branching=True)).ends == (2, 2, 2, 2)


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda game: game.lay((0, 2)), "0–2 is not in your hand"),
        (lambda game: game.lay((9, 9)), "double 9 is not in your hand"),
        (lambda game: game.lay((2, 2)), "double 2 does not fit: the open ends show 0 and 1"),
        (lambda game: game.lay((2, 1)), "1–2 fits only the other way round"),
        (Game.draw, "only when no tile fits, and 1–2 does"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(act, reason):
    with pytest.raises(Refusal, match=reason):
        act(Game.start(small_deal("01", "12 22")))


def test_a_refusal_calls_faces_by_the_names_given():
    with pytest.raises(Refusal, match="double C does not fit: the open ends show A and B"):
        Game.start(small_deal("01", "22"), "ABC".__getitem__).lay((2, 2))


@pytest.mark.parametrize(("game", "reason"), [(WON, "already won"), (BLOCKED, "blocked")])
def test_nothing_can_be_done_once_a_game_is_over(game, reason):
    for act in (Game.draw, lambda game: game.lay((1, 1))):
        with pytest.raises(Refusal, match=reason):
            act(game)


def test_drawing_stops_at_the_first_tile_that_fits():
    game = Game.start(small_deal("00", "11", "22 12 02 01")).draw_to_fit()
    assert game.hand == tiles("11 22 12 02")
    assert game.boneyard == tiles("01")


def test_a_blocked_game_scores_the_pips_not_laid():
    assert (BLOCKED.blocked, BLOCKED.won, BLOCKED.score) == (True, False, 6)


def test_a_blocked_game_can_score_nothing_and_still_be_lost():
    game = replay(small_deal("01", "02 22", "12 11 00"), tiles("02 22 21 11")).draw_to_fit()
    assert (game.blocked, game.won, game.score) == (True, False, 0)


def test_fifty_one_tiles_win_double_nine_and_score_nothing_with_pips_left():
    deals = seeded_deals(Variant.DOUBLE_NINE.rules, 3)
    game = next(replay(deal, line) for deal in deals if (line := solve(deal, 3000).line))
    assert (game.won, game.laid, game.score) == (True, 51, 0)
    assert sum(map(sum, game.hand + game.boneyard)) >= 28


def test_a_line_that_skips_a_forced_move_is_refused_at_that_move():
    with pytest.raises(Refusal, match=r"Move 2 is illegal\. 0–2 is not in your hand"):
        replay(small_deal("01", "11 12", "02"), tiles("11 02"))


def test_a_deal_must_be_one_whole_set_with_the_right_hand():
    deal = small_deal("01", "11 12")
    with pytest.raises(Refusal, match="exactly once"):
        replace(deal, foundation=(1, 1))
    with pytest.raises(Refusal, match="The hand has 1 tiles"):
        replace(deal, hand=deal.hand[:1], boneyard=deal.hand[1:] + deal.boneyard)


@pytest.mark.parametrize("variant", Variant)
def test_renaming_faces_keeps_a_fingerprint_and_reordering_the_boneyard_does_not(variant):
    chance = Random(2)
    for deal in seeded_deals(variant.rules, 20):
        names = chance.sample(range(deal.rules.size + 1), deal.rules.size + 1)
        first, *rest = (tile_of((names[low], names[high])) for low, high in deal.tiles)
        hand = rest[: len(deal.hand)]
        renamed = Deal(deal.rules, first, tuple(hand[::-1]), tuple(rest[len(hand) :]))
        assert renamed.fingerprint == deal.fingerprint
        assert replace(deal, boneyard=deal.boneyard[::-1]).fingerprint != deal.fingerprint


@pytest.mark.parametrize("variant", Variant)
def test_the_fast_playout_offers_the_same_moves_as_the_rules_and_ends_when_they_do(variant):
    for deal in seeded_deals(variant.rules, 40):
        offered = []
        line = play_out(deal, Random(3), lambda moves, _, seen=offered: seen.append(moves) or moves)
        game = Game.start(deal)
        for move, moves in zip(line, offered, strict=True):
            game = game.draw_to_fit()
            assert sorted(moves) == game.moves
            game = game.lay(move)
        assert game.draw_to_fit().over


def test_a_match_adds_the_scores_of_its_finished_rounds():
    in_play = Game.start(WON.deal)
    card = Scorecard(5, (BLOCKED, WON, BLOCKED, in_play))
    assert (card.total, card.wins, card.over) == (12, 1, False)
    with pytest.raises(Refusal, match="Finish this round"):
        card.check_next_round()
    with pytest.raises(Refusal, match="match is over"):
        Scorecard(5, (WON,) * 5).check_next_round()
    with pytest.raises(Refusal, match="five or ten rounds"):
        Scorecard(7)
