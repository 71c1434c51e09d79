"""Any settings are either refused with a way out, or printed exactly as planned."""

import pytest

from apps.book.parsing import with_changes
from apps.games.logic.pages import LogicPages
from apps.pdfread.raster import page_count
from apps.press.planner import plan_book
from apps.press.rules import check_book
from apps.proofing.preflight.interior import preflight
from apps.refusal import Refusal
from apps.typesetting.game import LEAST_PUZZLE_CELL_PT
from apps.typesetting.interior import render_interior
from apps.typesetting.layout.page_kind import PageKind
from apps.units import MM_PT
from tests.typesetting.books import planning_faults, random_book, samples, stray_ink, telling_pages

MOST_FIXES = 14


def plan_after_fixes(seed):
    """Takes each fix that is offered, as a publisher who presses the button would."""
    settings, refusals = random_book(seed), []
    for _ in range(MOST_FIXES):
        try:
            return plan_book(check_book(settings))
        except Refusal as refusal:
            assert refusal.setting and refusal.fix, refusal
            refusals.append(str(refusal))
            settings = with_changes(settings, refusal.fix)
    pytest.fail("The fixes never end:\n" + "\n".join(refusals))


def seeds(quick, slow):
    return [*quick, *(pytest.param(seed, marks=pytest.mark.slow) for seed in slow)]


@pytest.mark.parametrize("seed", seeds(range(100, 118), range(118, 160)))
def test_a_plan_keeps_the_printers_rules_with_nothing_overlapping(seed):
    plan = plan_after_fixes(seed)
    format = plan.format

    assert planning_faults(plan) == []
    assert format.min_pages <= plan.page_count <= format.max_pages
    assert plan.gutter_in >= format.gutter_in(plan.page_count)
    blanks = "".join("_" if page.kind is PageKind.BLANK else "x" for page in plan.pages)
    if format.is_printed:
        assert plan.page_count % 2 == 0 and "___" not in blanks
        assert all(page % 2 for page in plan.pages_of(PageKind.OPENER))
    else:
        assert "_" not in blanks
    assert all(plan.pages[entry.page - 1].kind is not PageKind.BLANK for entry in plan.entries)
    for section in plan.sections:
        least_pt = LEAST_PUZZLE_CELL_PT if isinstance(section.game, LogicPages) else 4.5 * MM_PT
        assert section.cell_pt >= least_pt - 1e-6
        assert section.answer_cell_pt is None or section.answer_cell_pt >= 4.5 * MM_PT - 1e-6


@pytest.mark.parametrize("seed", seeds(range(4), range(4, 28)))
def test_the_file_has_the_planned_pages_and_no_ink_elsewhere(seed):
    plan = plan_after_fixes(seed)

    pdf = render_interior(plan, samples(plan))

    assert page_count(pdf) == plan.page_count
    assert not preflight(pdf, plan.format, least_type_pt=plan.design.least_type_pt).failures
    strays = {page: stray_ink(plan, pdf, page) for page in telling_pages(plan)[:40]}
    assert {page: ink for page, ink in strays.items() if ink} == {}
