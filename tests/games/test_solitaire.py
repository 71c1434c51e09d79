"""Solitaire's pages. That they hold the right deal and answer is shown by reading them back."""

from itertools import pairwise

import pytest

from apps.games.solitaire.example import BRANCHING_GAME, SINGLE_GAME
from apps.games.solitaire.writing import track
from apps.games.spec import revise
from apps.press.planner import plan_book
from apps.refusal import Refusal
from apps.solitaire.game import replay
from apps.solitaire.traps import loses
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


def test_the_rules_are_printed_once_with_a_paragraph_for_each_variant():
    plan = plan_of(sections=sections("draw-five", "branching", "draw-five", "double-nine"))
    text = planned_text(plan, *plan.pages_of(PageKind.RULES))
    titles = [entry.title for entry in plan.entries if entry.title.startswith("How")]
    assert titles == ["How to Play Domino Solitaire"]
    for phrase in ("starts the chain", "a hand of five", "three open ends", "Why not all?"):
        assert text.count(phrase) == 1
    assert "Standard" not in text


def test_rules_tips_and_the_worked_game_can_each_be_left_out():
    kinds = {
        "rules": PageKind.RULES,
        "tactics": PageKind.TACTICS,
        "worked_example": PageKind.WORKED_EXAMPLE,
    }
    for left_out in kinds:
        plan = plan_of(sections=sections("standard", count=24), matter={left_out: False})
        assert {key for key, kind in kinds.items() if not plan.pages_of(kind)} == {left_out}


def test_format_2_has_the_new_grades_and_pages_and_format_1_keeps_the_old():
    old, new = (plan_of(format=it, sections=sections("branching", count=24)) for it in (1, 2))
    for plan, wanted in ((old, ("random", False, False)), (new, ("doubles-first", True, True))):
        (section,) = plan.spec.sections
        assert (section.grading, section.tick_boxes, section.move_list) == wanted
    tips = new.pages_of(PageKind.TACTICS)
    assert tips[0] > new.places[-1].page
    assert "Games won in Branching Solitaire" in planned_text(new, *tips)


@pytest.mark.parametrize("worked", [SINGLE_GAME, BRANCHING_GAME])
def test_the_worked_game_wins_and_its_trap_loses_for_the_reason_given(worked):
    deal, opening = worked.deal, worked.line[: worked.trap_turn - 2]
    assert replay(deal, worked.line).won
    end, other = worked.line[len(opening)]
    mistaken = replay(deal, (*opening, (other, end)))
    assert loses(deal, mistaken.line)
    left = (*mistaken.hand, *mistaken.boneyard)
    if deal.rules.branching:
        assert other not in mistaken.ends
        assert [tile for tile in left if other in tile] == [(other, other)]
    else:
        assert mistaken.ends == (end, end)
        assert not any(end in tile for tile in left)


def test_answers_with_no_room_for_their_moves_are_refused_with_the_list_left_out():
    page = {"trim": "6x9", "large_print": True}
    spec = spec_of(format=2, sections=sections("standard"), print=page)
    with pytest.raises(Refusal) as refused:
        plan_book(spec)
    assert refused.value.fix == {"sections.0.move_list": False}
    assert plan_book(revise(spec, refused.value.fix)).page_count


def test_score_sheets_follow_their_section():
    plan = plan_of(sections=sections("standard", score_sheets=2))
    last = plan.places[-1].page
    assert plan.pages_of(PageKind.SCORE_SHEET) == (last + 1, last + 2)
    assert "Round 5 Total of 5 Round 6" in printed_text(plan, last + 1)


@pytest.mark.parametrize("trim", ["5x8", "8.25x6", "8.5x11"])
@pytest.mark.parametrize("variant", Variant)
def test_every_variant_fits_the_smallest_and_the_largest_trims(variant, trim):
    plan = plan_of(format=1, sections=sections(variant.value), print={"trim": trim})
    assert plan.sections[0].answer_cell_pt >= 4.5 * 72 / 25.4


def test_a_page_too_crowded_to_write_on_is_refused_with_a_setting_that_fits():
    spec = spec_of(sections=sections("double-nine", per_page=4))
    with pytest.raises(Refusal) as refused:
        plan_book(spec)
    assert plan_book(revise(spec, refused.value.fix)).page_count
