"""Solitaire's pages. That they hold the right deal and answer is shown by reading them back."""

from itertools import pairwise

import pytest

from apps.games.solitaire.writing import track
from apps.games.spec import revise
from apps.press.planner import plan_book
from apps.refusal import Refusal
from apps.solitaire.variants import Variant
from apps.typesetting.layout.page_kind import PageKind
from tests.typesetting.books import plan_of, planned_text, printed_text, spec_of


def sections(*variants, **settings):
    return [{"kind": "domino-solitaire", "variant": it, "count": 20} | settings for it in variants]


@pytest.mark.parametrize("tiles", [28, 51])
def test_the_writing_track_is_one_loop_that_never_touches_itself(tiles):
    squares = track(tiles, False)
    assert len(set(squares)) == 2 * tiles
    for (x, y), (next_x, next_y) in pairwise((*squares, squares[0])):
        assert abs(x - next_x) + abs(y - next_y) == 1
        assert len({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & set(squares)) == 2


def test_each_variant_has_its_own_rules_and_tips_once():
    plan = plan_of(sections=sections("draw-five", "branching", "draw-five", "double-nine"))
    text = planned_text(plan, *plan.pages_of(PageKind.RULES))
    assert [entry.title for entry in plan.entries if entry.title.startswith("How")] == [
        f"How to Play {name} Solitaire" for name in ("Draw Five", "Branching", "Double-Nine")
    ]
    for phrase in ("hand is five tiles", "three open ends", "Why not all?", "wins to 75%"):
        assert text.count(phrase) == 1


def test_rules_and_tips_can_each_be_left_out():
    def text(**matter):
        plan = plan_of(sections=sections("standard", count=24), matter=matter)
        return planned_text(plan, *plan.pages_of(PageKind.RULES, PageKind.TACTICS))

    assert "doubles first" not in text(tactics=False).lower()
    assert "Lay doubles first" in text(rules=False)
    assert "foundation" not in text(rules=False)
    assert text(rules=False, tactics=False) == ""


def test_score_sheets_follow_their_section():
    plan = plan_of(sections=sections("standard", score_sheets=2))
    last = plan.places[-1].page
    assert plan.pages_of(PageKind.SCORE_SHEET) == (last + 1, last + 2)
    assert "Round 5 Total of 5 Round 6" in printed_text(plan, last + 1)


@pytest.mark.parametrize("trim", ["5x8", "8.25x6", "8.5x11"])
@pytest.mark.parametrize("variant", Variant)
def test_every_variant_fits_the_smallest_and_the_largest_trims(variant, trim):
    plan = plan_of(sections=sections(variant.value), print={"trim": trim})
    assert plan.sections[0].answer_cell_pt >= 4.5 * 72 / 25.4


def test_a_page_too_crowded_to_write_on_is_refused_with_a_setting_that_fits():
    spec = spec_of(sections=sections("double-nine", per_page=4))
    with pytest.raises(Refusal) as refused:
        plan_book(spec)
    assert plan_book(revise(spec, refused.value.fix)).page_count
