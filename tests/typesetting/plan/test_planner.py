import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from apps.press.planner import plan_book
from apps.press.rules import check_book
from apps.printers.registry import BINDINGS
from apps.typesetting.layout.page_kind import PageKind
from tests.typesetting.books import plan_of, planned_text, planning_faults

ROOT = Path(__file__).parents[3]
BARE = dict.fromkeys(("contents", "rules", "tactics", "worked_example", "section_openers"), False)
TWO_SECTIONS = [{"size": 4, "count": 13}, {"size": 4, "count": 14, "difficulty": "hard"}]


def example(name):
    return plan_book(check_book(tomllib.loads((ROOT / "examples" / name).read_text("utf-8"))))


def kinds(plan):
    return [page.kind for page in plan.pages]


@pytest.mark.parametrize("name", sorted(path.name for path in ROOT.glob("examples/*.toml")))
def test_each_example_plans_as_it_stands(name):
    assert planning_faults(example(name)) == []


def test_the_travel_book_stays_at_the_flat_printing_cost():
    assert example("travel.toml").page_count <= 110


@pytest.mark.parametrize("target", ["kdp-paperback", "kdp-hardcover"])
def test_the_default_section_fits_every_standard_trim(target):
    for trim in BINDINGS[target].trims:
        plan = plan_of(print={"target": target, "trim": trim.name}, sections=[{"count": 70}])
        assert planning_faults(plan) == []


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_six_double_six_boards_fit_on_letter_paper(theme):
    section = {"count": 90, "per_page": 6, "tile_stack": "none"}

    assert planning_faults(plan_of(theme=theme, print__trim="letter", sections=[section])) == []


def test_a_book_runs_from_its_title_to_its_closing_pages():
    own = dict.fromkeys(("dedication", "introduction", "about", "also_by"), "Words.")
    plan = plan_of(matter=own, answers__hints=True)

    assert [kind for kind in dict.fromkeys(kinds(plan)) if kind != "blank"] == [
        *("title", "copyright", "dedication", "contents", "introduction", "rules"),
        *("worked-example", "tactics", "opener", "puzzles", "hints", "answers-opener", "answers"),
        *("about", "also-by"),
    ]


def test_only_the_title_and_copyright_pages_cannot_be_left_out():
    plan = plan_of(matter=BARE, answers__placement="none", sections__0__count=22)

    assert kinds(plan) == ["title", "copyright", *["puzzles"] * 22]
    assert plan.places[0].answer_page is None
    assert "Answer" not in planned_text(plan, 3)


def test_the_contents_point_at_the_first_page_of_each_part():
    plan = plan_of(sections=TWO_SECTIONS)

    for entry in plan.entries:
        assert entry.title in planned_text(plan, entry.page)
        before, first = plan.pages[entry.page - 2 : entry.page]
        assert before.kind != first.kind or before.running_title != first.running_title
        assert f"{entry.title} {entry.page}" in planned_text(plan, 3)


def test_contents_that_need_several_pages_still_point_right():
    sections = [{"size": 4, "count": 1, "title": f"Round {n} of many"} for n in range(40)]
    plan = plan_of(sections=sections)

    contents = plan.pages_of(PageKind.CONTENTS)
    assert len(contents) > 1
    for number, page in enumerate(plan.pages_of(PageKind.OPENER)):
        assert f"Round {number} of many {page} " in planned_text(plan, *contents)


def test_facing_answers_lie_opposite_their_puzzles_in_the_same_place():
    plan = plan_of(answers__placement="facing", sections__0__per_page=2)

    for place in plan.places:
        assert place.page % 2 == 0 and place.answer_page == place.page + 1
        assert place.answers[0].box == place.slot.box


def test_answers_after_each_section_come_before_the_next():
    plan = plan_of(sections=TWO_SECTIONS, answers__placement="after-section")

    assert plan.places[12].page < plan.places[0].answer_page < plan.places[13].page


def test_single_sided_puzzles_have_blank_backs():
    plan = plan_of(print__single_sided=True, sections=TWO_SECTIONS)

    for place in plan.places:
        assert place.page % 2 == 1 and plan.pages[place.page].kind is PageKind.BLANK


def test_all_tilings_of_a_puzzle_share_a_page_when_one_can_hold_them():
    section = {"size": 4, "count": 20, "difficulty": "ambiguous", "max_solutions": 6}
    plan = plan_of(sections=[section], answers__per_page=4)

    for place, recipe in zip(plan.places, plan.manuscript.recipes, strict=True):
        assert len(place.answers) == recipe.solutions
        assert len({slot.page for slot in place.answers}) == (1 if recipe.solutions <= 4 else 2)
        assert f"Find all {recipe.solutions}" in planned_text(plan, place.page)
    last = plan.places[-1]
    span = f"Answers on pages {last.answer_page}–{last.answer_page + 1}"
    assert span in planned_text(plan, last.page)


def test_answers_default_to_the_most_that_stay_legible_and_a_section_can_differ():
    sections = [{"size": size, "count": 10} for size in (4, 9, 4)]
    sections[2]["answers_per_page"] = 2
    plan = plan_of(sections=sections, mixed_sizes=True)

    assert [section.answers_per_page for section in plan.sections] == [12, 6, 2]


def test_auto_puts_the_stack_where_the_board_is_larger():
    for trim, per_page in (("6x9", 1), ("6x9", 2), ("8.25x6", 1)):
        section = {"size": 4, "count": 40, "per_page": per_page}
        cells = {
            side: plan_of(print__trim=trim, sections=[section | {"tile_stack": side}])
            .sections[0]
            .cell_pt
            for side in ("auto", "below", "beside")
        }
        assert cells["auto"] == max(cells["below"], cells["beside"]) > min(cells.values())


def test_the_publishers_own_pages_move_the_page_count_and_the_gutter():
    short = plan_of(sections__0__count=630)
    long = plan_of(sections__0__count=630, matter__about="Line.\n\n" * 500)

    assert short.page_count <= 700 < long.page_count
    assert (short.gutter_in, long.gutter_in) == (0.75, 0.875)
    assert long.design.live.width_pt == short.design.live.width_pt - 9


def test_margins_mirror_and_bleed_is_on_the_outer_edge():
    design = plan_of(print__bleed=True).design
    page_pt, live_pt = 6.125 * 72, design.live.width_pt

    inside_pt = design.origin_pt(3)[0]
    assert inside_pt == pytest.approx(page_pt - design.origin_pt(4)[0] - live_pt)
    assert inside_pt >= 0.75 * 72 and page_pt - inside_pt - live_pt >= 0.625 * 72


def test_a_mixed_book_says_so_on_its_title_page_and_in_each_section():
    plan = plan_of(sections=[{"size": 3, "count": 9}, {"size": 5, "count": 9}], mixed_sizes=True)

    first, second = plan.pages_of(PageKind.OPENER)
    assert "double-3 and double-5" in planned_text(plan, 1)
    assert "Double-3" in planned_text(plan, first) and "Double-5" in planned_text(plan, second)


def test_the_longest_texts_fit_the_smallest_page_in_every_theme():
    for theme in ("classic", "modern", "playful"):
        plan = plan_of(
            theme=theme,
            title="Word " * 20,
            subtitle="W" * 100,
            author="Name " * 20,
            print__trim="4x6",
            sections=[{"size": 3, "count": 20, "title": "Part " * 20}],
        )
        assert planning_faults(plan) == []


def test_planning_loads_no_heavy_library():
    script = (
        "import sys, tomllib\n"
        "from apps.press.planner import plan_book\n"
        "from apps.press.rules import check_book\n"
        "plan_book(check_book(tomllib.load(open('examples/game-night.toml', 'rb'))))\n"
        "print(*{'weasyprint', 'numba', 'ortools', 'pikepdf'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)

    assert done.stdout.strip() == b""
