import re

import pytest

from apps.solitaire import telling
from apps.solitaire.rates import (
    CHALLENGE_WIN_PERCENT,
    WIN_PERCENT,
    Way,
    challenge_deals,
    measure_challenge_win_percent,
    measure_win_percent,
)
from apps.solitaire.solver import Verdict, solve
from apps.solitaire.variants import Variant
from apps.wording.catalog import english
from tests.solitaire.deals import seeded_deals


@pytest.mark.parametrize(
    ("variant", "random", "doubles_first"),
    [("standard", 17, 31), ("draw-five", 17, 31), ("branching", 45, 53)],
)
def test_simulated_play_reproduces_the_reference_win_rates(variant, random, doubles_first):
    for way, expected in ((Way.RANDOM, random), (Way.DOUBLES_FIRST, doubles_first)):
        assert measure_win_percent(Variant(variant), way, 6000) == pytest.approx(expected, abs=2.5)


@pytest.mark.parametrize(("variant", "percent"), [("standard", 52), ("draw-five", 49)])
def test_about_half_of_all_deals_are_winnable(variant, percent):
    verdicts = [solve(deal).verdict for deal in seeded_deals(Variant(variant).rules, 3000)]
    assert Verdict.UNDECIDED not in verdicts
    assert verdicts.count(Verdict.WINNABLE) / 30 == pytest.approx(percent, abs=2.5)


@pytest.mark.slow
@pytest.mark.parametrize("variant", Variant)
def test_the_printed_rates_are_what_play_measures(variant):
    for way, printed in WIN_PERCENT[variant].items():
        three_sigma = 3 * (printed * (100 - printed) / 4000) ** 0.5
        assert measure_win_percent(variant, way, 4000) == pytest.approx(printed, abs=three_sigma)


@pytest.mark.parametrize("variant", Variant)
def test_the_tips_say_only_what_the_rates_bear_out(variant):
    rates = WIN_PERCENT[variant]
    best = Way.WAIT_FOR_DOUBLES if variant.rules.branching else Way.LEAST_LAID
    ways = (Way.DOUBLES_LAST, Way.HEAVY_FIRST, Way.RANDOM, Way.DOUBLES_FIRST, best)
    assert [rates[way] for way in ways] == sorted(rates[way] for way in ways)
    assert rates[best] == max(rates.values())
    quoted = set(re.findall(r"[\d.]+%", " ".join(telling.tips(variant, english()))))
    assert quoted == {telling.as_percent(rates[way], english()) for way in ways}


@pytest.mark.slow
def test_the_chart_of_a_books_tips_is_what_play_measures_on_its_deals():
    deals = challenge_deals(Variant.DRAW_FIVE)
    for way, printed in CHALLENGE_WIN_PERCENT[Variant.DRAW_FIVE].items():
        assert measure_challenge_win_percent(deals, way) == pytest.approx(printed, abs=0.051)
