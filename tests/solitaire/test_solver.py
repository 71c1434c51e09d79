from collections import Counter
from itertools import permutations

import pytest

from apps.solitaire.deal import Deal, full_set
from apps.solitaire.game import Game, replay
from apps.solitaire.solver import Verdict, solve
from apps.solitaire.variants import Rules, Variant
from benchmarks.solitaire_model import solve_with_cp_sat
from tests.solitaire.deals import seeded_deals


def can_win(game):
    """Every legal line, with no memory and no shortcuts."""
    game = game.draw_to_fit()
    return game.won or any(can_win(game.lay(move)) for move in game.moves)


def assert_agrees_with_exhaustive_search(deals):
    verdicts = Counter()
    for deal in deals:
        solution = solve(deal)
        expected = Verdict.WINNABLE if can_win(Game.start(deal)) else Verdict.UNWINNABLE
        assert solution.verdict is expected, deal
        assert replay(deal, solution.line).won == (expected is Verdict.WINNABLE)
        verdicts[expected] += 1
    assert len(verdicts) == 2


@pytest.mark.parametrize("branching", [False, True])
def test_the_solver_agrees_with_exhaustive_search_on_every_double_two_deal(branching):
    rules = Rules(2, 2, branching)
    orders = permutations(full_set(rules))
    assert_agrees_with_exhaustive_search(Deal(rules, it[0], it[1:3], it[3:]) for it in orders)


@pytest.mark.parametrize(
    "rules",
    [Rules(3, 3), Rules(4, 2), Rules(4, 4), Rules(5, 3), Rules(3, 3, True), Rules(4, 2, True)],
    ids=str,
)
def test_the_solver_agrees_with_exhaustive_search_on_small_sets(rules):
    assert_agrees_with_exhaustive_search(seeded_deals(rules, 100))


@pytest.mark.parametrize("rules", [Rules(3, 2), Rules(4, 3), Rules(3, 2, True)], ids=str)
def test_the_cp_sat_model_that_it_is_measured_against_gives_the_same_verdicts(rules):
    for deal in seeded_deals(rules, 8):
        verdict, line = solve_with_cp_sat(deal, work=10)
        assert verdict is solve(deal).verdict
        assert replay(deal, line).won == (verdict is Verdict.WINNABLE)


def test_a_search_cut_short_is_undecided_and_never_a_proof():
    for deal in seeded_deals(Variant.STANDARD.rules, 40):
        full = solve(deal)
        cut = solve(deal, full.positions - 1)
        assert (cut.verdict, cut.line, cut.positions) == (Verdict.UNDECIDED, (), full.positions - 1)
        assert solve(deal, full.positions) == full
