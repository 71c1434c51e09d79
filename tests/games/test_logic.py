import pytest

from apps.dominosa.board import LEVELS
from apps.dominosa.grading import examine
from apps.dominosa.lessons import worked_example
from apps.dominosa.rules import Rule
from apps.dominosa.telling import Teller, tactic_summary
from apps.games.logic.rules import SPECIMEN, SPECIMEN_TILING
from apps.typesetting.layout.marks import Drawing
from apps.typesetting.layout.page_kind import PageKind
from apps.wording.catalog import english
from tests.typesetting.books import plan_of, planned_text


def chapter_text(plan, kind):
    return planned_text(plan, *plan.pages_of(kind))


def test_the_rules_specimen_has_the_one_solution_that_is_shown():
    assert examine(SPECIMEN).tilings == (SPECIMEN_TILING,)


@pytest.mark.parametrize(
    ("level", "count"), [("trivial", 1), ("basic", 4), ("hard", 5), ("extreme", 7)]
)
def test_only_the_tactics_that_the_book_needs_are_taught_each_with_a_figure(level, count):
    plan = plan_of(sections__0__difficulty=level)

    pages, text = plan.pages_of(PageKind.TACTICS), chapter_text(plan, PageKind.TACTICS)

    assert [rule for rule in Rule if tactic_summary(rule, english()) in text] == list(Rule)[:count]
    assert sum(isinstance(mark, Drawing) for page in pages for mark in plan.marks(page)) == count


@pytest.mark.parametrize("level", LEVELS)
def test_the_worked_example_gives_every_step_in_the_books_own_faces(level):
    plan = plan_of(sections=[{"size": 4, "count": 20, "difficulty": level, "faces": "shapes"}])

    text = chapter_text(plan, PageKind.WORKED_EXAMPLE)

    for step in worked_example(level).steps:
        assert Teller.in_english(plan.sections[0].game.faces.name).step(step) in text
    assert "circle" in text


@pytest.mark.parametrize(
    "before", ["", "contents", "rules", "contents rules", "contents rules tactics"]
)
@pytest.mark.parametrize("printing", [{"trim": "5x8"}, {"trim": "7x10", "large_print": True}])
def test_the_unsolved_board_faces_its_solution_whatever_comes_before(before, printing):
    matter = {name: name in before for name in ("contents", "rules", "tactics")}
    plan = plan_of(matter=matter, print=printing, sections__0__difficulty="hard")

    left = next(entry.page for entry in plan.entries if entry.title == "A Worked Example")

    assert left % 2 == 0
    assert "The puzzle" in planned_text(plan, left)
    assert "The solution" in planned_text(plan, left + 1)
    assert not [page for page in plan.pages_of(PageKind.BLANK) if page % 2]


def test_the_rules_chart_each_size_and_explain_each_kind_of_face():
    sections = [{"size": 3, "count": 9, "faces": "roman"}, {"size": 6, "count": 9}]
    plan = plan_of(sections=sections, mixed_sizes=True)

    text = chapter_text(plan, PageKind.RULES)

    for words in ("zero is N", "start at 0", "these 10 tiles", "these 28 tiles"):
        assert words in text


def test_the_rules_promise_one_solution_only_where_that_is_true():
    plain, ambiguous = (plan_of(sections__0__difficulty=level) for level in ("basic", "ambiguous"))

    assert "exactly one solution" in chapter_text(plain, PageKind.RULES)
    assert "exactly one solution" not in chapter_text(ambiguous, PageKind.RULES)
    assert "several solutions" in chapter_text(ambiguous, PageKind.RULES)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("trim", ["6x9", "7x10", "8.25x6", "8.5x11"])
@pytest.mark.parametrize("level", ["trivial", "basic", "extreme"])
def test_the_worked_examples_steps_are_all_drawn_at_one_size(level, trim, large_print):
    plan = plan_of(
        print={"trim": trim, "large_print": large_print},
        sections=[{"size": 3, "count": 20, "difficulty": level, "tile_stack": "none"}],
    )

    marks = [mark for page in plan.pages_of(PageKind.WORKED_EXAMPLE) for mark in plan.marks(page)]
    _puzzle, *figures = (mark for mark in marks if isinstance(mark, Drawing))
    steps = [mark for mark in figures if "Labels" in repr(mark.draw().items)]

    assert len(steps) > 2
    assert len({round(mark.box.width_pt) for mark in steps}) == 1


def test_a_tactic_that_rests_on_a_drawn_tile_says_so():
    text = chapter_text(plan_of(), PageKind.TACTICS)

    assert "The 0–2 is drawn, so it can be nowhere else. Rule out" in text


def test_the_set_goes_in_rows_to_stay_on_the_page_of_the_rules():
    plan = plan_of(print={"trim": "letter", "large_print": True}, sections__0__size=6)

    (page,) = plan.pages_of(PageKind.RULES)

    assert [mark.draw().tag for mark in plan.marks(page) if isinstance(mark, Drawing)][
        -1
    ] == "Stack"
