import re

import pytest

from apps.dominosa.board import LEVELS
from apps.dominosa.grading import examine
from apps.dominosa.lessons import Topic, lesson
from apps.dominosa.rules import Rule
from apps.dominosa.telling import tactic_summary
from apps.games.logic.rules import SPECIMEN, SPECIMEN_TILING
from apps.typesetting.layout.marks import Drawing, Words
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import plain
from apps.wording.catalog import english
from tests.typesetting.books import plan_of, planned_text


def chapter_text(plan, kind):
    return planned_text(plan, *plan.pages_of(kind))


def test_the_rules_specimen_has_the_one_solution_that_is_shown():
    assert examine(SPECIMEN).tilings == (SPECIMEN_TILING,)


def drawings(plan, kind):
    marks = (mark for page in plan.pages_of(kind) for mark in plan.marks(page))
    return [mark for mark in marks if isinstance(mark, Drawing)]


@pytest.mark.parametrize(
    ("level", "count", "pictures"),
    [("trivial", 1, 3), ("basic", 4, 18), ("hard", 5, 21), ("extreme", 7, 30)],
)
def test_only_the_tactics_that_the_book_needs_are_taught_in_pictures(level, count, pictures):
    plan = plan_of(sections__0__difficulty=level, matter={"worked_example": False})

    text = chapter_text(plan, PageKind.TACTICS)

    assert [rule for rule in Rule if tactic_summary(rule, english()) in text] == list(Rule)[:count]
    assert len(drawings(plan, PageKind.TACTICS)) == pictures


def test_the_worked_example_is_told_in_the_books_own_faces():
    plan = plan_of(sections__0__faces="shapes")

    text, teller = chapter_text(plan, PageKind.WORKED_EXAMPLE), plan.sections[0].game.teller

    for panel in lesson(Topic.FIRST_EXAMPLE).panels:
        assert teller.panel(panel, ["A", "B", "C"]) in text
    assert "double circle" in text


def test_cells_take_other_letters_where_the_dominoes_show_letters():
    text = chapter_text(plan_of(sections__0__faces="letters"), PageKind.TACTICS)

    assert "Cells R and S have two partners each." in text
    assert not re.search(r"[Cc]ells? [A-P]\b", text)


@pytest.mark.parametrize(
    ("level", "tactic"), [("trivial", None), ("basic", "Leave room"), ("extreme", "Spoken for")]
)
def test_a_stall_is_worked_through_with_a_tactic_that_the_book_teaches(level, tactic):
    text = chapter_text(plan_of(sections__0__difficulty=level), PageKind.TACTICS)

    assert re.findall(r"“(.+)” shows the way", text) == ([tactic] if tactic else [])


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("trim", ["5x8", "6x9", "8.25x6", "8.5x11"])
def test_an_examples_pictures_are_of_one_size_and_its_solution_comes_last(trim, large_print):
    plan = plan_of(
        print={"trim": trim, "large_print": large_print},
        sections=[{"size": 5, "count": 20, "difficulty": "hard", "tile_stack": "none"}],
    )

    for kind, count in ((PageKind.WORKED_EXAMPLE, 6), (PageKind.TACTICS, 7)):
        assert len({round(mark.box.width_pt) for mark in drawings(plan, kind)[-count:]}) == 1
        page = plan.pages[plan.pages_of(kind)[-1] - 1]
        *_, last = (mark for mark in page.marks if isinstance(mark, Words))
        assert " ".join(map(plain, last.lines)).endswith("This is the solution.")


@pytest.mark.parametrize(("size", "sets"), [(2, []), (3, ["3"]), (4, ["3"]), (5, ["5"])])
def test_a_worked_stall_shows_no_face_that_the_book_lacks(size, sets):
    section = {"size": size, "count": 20, "difficulty": "basic", "pace": "cold"}

    text = chapter_text(plan_of(sections=[section]), PageKind.TACTICS)

    assert re.findall(r"dominoes of a double-(\d) set", text) == sets


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
@pytest.mark.parametrize("faces", ["numbers", "images"])
def test_the_first_puzzle_of_an_ordinary_book_comes_by_page_8(theme, faces):
    plan = plan_of(format=2, theme=theme, sections=[{"size": 6, "count": 30, "faces": faces}])

    assert len(plan.pages_of(PageKind.WORKED_EXAMPLE)) == 1
    assert plan.places[0].page <= 8
    assert len(plan.pages_of(PageKind.RULES)) == 1


@pytest.mark.parametrize("faces", ["numbers", "roman", "letters", "shapes", "pips", "images"])
def test_the_reader_meets_none_of_the_solvers_words(faces):
    sections = [{"size": 4, "count": 5, "difficulty": each, "faces": faces} for each in LEVELS]
    plan = plan_of(format=2, sections=sections, answers={"hints": True})
    prose = (PageKind.RULES, PageKind.WORKED_EXAMPLE, PageKind.TACTICS, PageKind.OPENER)

    text = " ".join(chapter_text(plan, kind) for kind in prose)

    assert "checklist" in text
    assert not re.findall(r"(?i)\b(tiles?|faces?|stack|starvation|parity)\b", text)


def test_the_rules_chart_each_size_and_explain_each_kind_of_face():
    sections = [{"size": 3, "count": 9, "faces": "roman"}, {"size": 6, "count": 9}]
    plan = plan_of(sections=sections, mixed_sizes=True)

    text = chapter_text(plan, PageKind.RULES)

    for words in ("zero is N", "start at 0", "these 10 dominoes", "these 28 dominoes"):
        assert words in text


def test_the_rules_promise_one_solution_only_where_that_is_true():
    plain, ambiguous = (plan_of(sections__0__difficulty=level) for level in ("basic", "ambiguous"))

    assert "exactly one solution" in chapter_text(plain, PageKind.RULES)
    assert "exactly one solution" not in chapter_text(ambiguous, PageKind.RULES)
    assert "several solutions" in chapter_text(ambiguous, PageKind.RULES)


def test_the_set_goes_in_rows_to_stay_on_the_page_of_the_rules():
    plan = plan_of(print={"trim": "letter", "large_print": True}, sections__0__size=6)

    (page,) = plan.pages_of(PageKind.RULES)

    assert [mark.draw().tag for mark in plan.marks(page) if isinstance(mark, Drawing)][
        -1
    ] == "Stack"
