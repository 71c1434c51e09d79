"""Books with the children's voice."""

import pytest

from apps.games.logic.rules import SPECIMEN
from apps.games.registry import GAMES
from apps.pdfread.raster import page_image
from apps.press.manuscripts import manuscript_of, wording_of
from apps.press.puzzles import make_puzzles
from apps.proofing.readback import check_interior
from apps.typesetting.interior import render_interior, render_pages
from apps.typesetting.layout.design import BORDER_PT
from apps.typesetting.layout.marks import Drawing
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.plan.draft import draft_plan
from tests.typesetting.books import planned_text, planning_faults, spec_of

FARM = {"faces": "images", "picture_set": "farm"}
BOARDS = FARM | {"size": 3, "difficulty": "trivial", "count": 12}
DEALS = FARM | {"kind": "domino-solitaire", "count": 1}
TEACHING = (PageKind.RULES, PageKind.TACTICS, PageKind.WORKED_EXAMPLE)


def children(**changes):
    book = {"format": 2, "voice": "children", "print__trim": "8.5x11", "sections": [BOARDS]}
    return draft_plan(manuscript_of(spec_of(**book | changes)), {})


def pages_of(plan, *kinds):
    return [number for number, page in enumerate(plan.pages, 1) if page.kind in kinds]


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
@pytest.mark.parametrize(
    ("section", "trim", "pictures"),
    [(BOARDS, "6x9", 6), (BOARDS, "8.5x8.5", 6), (DEALS, "8.5x11", 4)],
)
def test_a_game_is_taught_in_pictures_on_one_page(section, trim, pictures, theme):
    plan = children(sections=[section], print__trim=trim, theme=theme)
    (page,) = pages_of(plan, *TEACHING)
    assert sum(isinstance(mark, Drawing) for mark in plan.marks(page)) >= pictures
    assert planning_faults(plan) == []


def test_a_lesson_that_one_page_cannot_hold_runs_on_and_loses_no_step():
    plan = children(print__trim="6x9", print__large_print=True)
    pages = pages_of(plan, *TEACHING)
    assert len(pages) > 1
    assert all(f"{step}." in planned_text(plan, *pages) for step in range(1, 7))


def test_the_lesson_begins_with_a_double_that_has_only_one_place():
    plan = children(sections=[BOARDS | {"pictures": ["cow", "pig"]}])
    places = [each for each in SPECIMEN.shape.placements if SPECIMEN.tile_at(each) == (1, 1)]
    assert len(places) == 1
    lesson = planned_text(plan, *pages_of(plan, PageKind.RULES))
    assert "The double pig fits in just one place." in lesson


def test_each_page_of_puzzles_says_once_what_to_do_but_only_for_children():
    for voice, times in (("children", 1), ("adult", 0)):
        plan = children(voice=voice, sections=[BOARDS | {"per_page": 2}, DEALS])
        for place in plan.places:
            instruction = plan.sections[place.section].game.instruction
            assert planned_text(plan, place.page).count(instruction) == times


@pytest.mark.parametrize("key", ["instruction", "children_instruction"])
def test_the_publishers_words_replace_the_childrens(key):
    spec = spec_of(voice="children", wording={key: "Round them up!"})
    assert wording_of(spec).say("instruction") == "Round them up!"


@pytest.mark.parametrize(("ink", "is_gray"), [("black", True), ("premium-color", False)])
def test_the_border_is_in_the_accent_color_or_else_gray(ink, is_gray):
    plan = children(print__ink=ink, theme="playful")
    page = plan.places[0].page
    left_pt, top_pt = map(round, plan.design.origin_pt(page))
    picture = page_image(render_pages(plan, None, [page]), 1, dpi=72)
    strip = picture.crop((left_pt, top_pt - BORDER_PT, left_pt + 200, top_pt - BORDER_PT + 10))
    darkest = min((color for _, color in strip.getcolors(2_000)), key=sum)
    assert 0 < sum(darkest) < 3 * 200
    assert (len(set(darkest)) == 1) is is_gray


def test_a_childrens_book_of_both_games_passes_its_checks_with_simple_hints():
    plan = children(sections=[BOARDS, DEALS], answers={"hints": True}, theme="playful")
    puzzles = make_puzzles(plan.manuscript)
    report = check_interior(render_interior(plan, puzzles), plan, puzzles, GAMES)
    assert [check.message for check in report.checks if not check.ok] == []
    nudges, dominoes = plan.sections[0].game.hint_lists
    for puzzle in puzzles[: BOARDS["count"]]:
        assert all(hint.startswith(("Find the ", "Point to ")) for hint in nudges.tell(puzzle))
        assert all(hint.startswith("Draw the ") for hint in dominoes.tell(puzzle))
