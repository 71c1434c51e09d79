"""Format 2: its defaults, its pages, and what read-back confirms of them."""

import re
from dataclasses import replace

import pytest

from apps.book.formats import FORMAT_1_DEFAULTS
from apps.dominosa.board import LEVELS
from apps.dominosa.recipe import recipes_for
from apps.games.registry import GAMES
from apps.pdfread.raster import page_text
from apps.press.rules import check_book
from apps.proofing.readback import check_interior
from apps.refusal import Refusal
from apps.typesetting.layout.page_kind import PageKind
from tests.proofing.books import make_book
from tests.proofing.reports import check_named
from tests.typesetting.books import plan_of, planned_text

NAMES = ["Easy", "Medium", "Hard", "Expert", "Find Them All"]
ALL_LEVELS = [{"size": 6, "difficulty": level.value, "count": 3} for level in LEVELS]


@pytest.fixture(scope="module")
def book():
    sections = [ALL_LEVELS[0] | {"given": 6, "given_last": 2}, *ALL_LEVELS[1:]]
    return make_book(
        *sections, format=2, print={"trim": "8.5x11"}, matter={}, answers={"hints": True}
    )


def text_on(book, page):
    return " ".join(page_text(book.pdf, page).split())


@pytest.mark.parametrize("format", [{}, {"format": 1}, {"format": 2}])
def test_only_format_2_takes_the_new_defaults_and_stored_settings_keep_theirs(format):
    spec = check_book({"title": "T", "sections": [{"count": 30}], **format})
    data = spec.to_data()
    for name, old in FORMAT_1_DEFAULTS.items():
        table = data[name][0] if name == "sections" else data[name]
        kept = {table.get(key) == value for key, value in old.items() if key in table}
        assert kept == {spec.format == 1}
    assert check_book(data) == spec


def test_each_difference_is_an_ordinary_setting():
    old = check_book({"title": "T", "print": {"grid": "dashed"}, "sections": [{"count": 30}]})
    assert (old.print.grid, old.print.stack_shape) == ("dashed", "rows")


def test_a_book_of_every_level_passes_with_its_pace_confirmed_from_the_page(book):
    report = check_interior(book.pdf, book.plan, book.puzzles, GAMES)
    assert report.failures == ()
    assert "paced board" in check_named(report, "read-back-pace").message
    assert [section.game.heading for section in book.plan.sections] == NAMES
    assert [len(puzzle.given) for puzzle in book.puzzles[:4]] == [6, 4, 2, 0]


def test_a_cold_board_in_a_paced_section_is_caught(book):
    puzzles = list(book.puzzles)
    puzzles[6] = recipes_for(6, "hard", 1)[0].make(1, 0)
    faults = replace(book, puzzles=puzzles).faults()
    assert faults["pace"].pages == (book.plan.places[6].page,)


def test_hints_that_leave_a_reader_stuck_are_caught(book):
    index = next(n for n, puzzle in enumerate(book.puzzles) if n >= 6 and len(puzzle.hints) > 1)
    puzzles = list(book.puzzles)
    puzzles[index] = replace(puzzles[index], hints=puzzles[index].hints[:1])
    assert "do not get a reader" in replace(book, puzzles=puzzles).faults()["hints"].message


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda page: re.sub(r"/Tiles BMC q .*? Q", "/Tiles BMC", page, count=1), "drawn in"),
        (lambda page: re.sub(r"(?s)(/Chart BMC.*?) l\s+S", r"\1 l n", page, count=1), "crossed"),
    ],
    ids=["outline", "tick"],
)
def test_a_given_tile_that_is_not_drawn_or_not_crossed_off_is_caught(book, edit, fault):
    assert fault in book.faults(book.edited(book.plan.places[0].page, edit))["puzzles"].message


def test_a_nudge_and_its_domino_are_on_different_pages(book):
    for place in book.plan.places:
        nudges, dominoes = place.hint_pages
        assert nudges < dominoes
    nudge = book.plan.sections[2].game.record(book.puzzles[6])["hints"][0]["nudge"]
    assert nudge in text_on(book, book.plan.places[6].hint_page)


def test_the_rules_give_the_page_of_the_tactics_at_the_back(book):
    tactics = book.plan.pages_of(PageKind.TACTICS)[0]
    assert book.plan.places[0].page <= 8 < book.plan.places[-1].page < tactics
    assert f"on page {tactics}," in planned_text(book.plan, *book.plan.pages_of(PageKind.RULES))


@pytest.mark.parametrize("trim", ["5x8", "6x9", "8.25x6", "8.5x11"])
@pytest.mark.parametrize("large_print", [False, True])
def test_the_first_puzzle_comes_by_page_twelve(trim, large_print):
    sections = [{"size": 4, "difficulty": level.value, "count": 8} for level in LEVELS[:4]]
    if trim == "8.5x11":
        sections.append({"kind": "domino-solitaire", "count": 3})
    settings = {"trim": trim, "large_print": large_print}
    assert plan_of(format=2, print=settings, sections=sections).places[0].page <= 12


@pytest.mark.parametrize("grid", ["none", "solid"])
def test_shaped_boards_with_given_tiles_read_back_with_any_inner_lines(grid):
    section = {"size": 6, "difficulty": "trivial", "count": 1, "given": 3}
    sections = [section, section | {"shape": "frame", "faces": "pips"}]
    sections.append(section | {"shape": "heart", "faces": "images"})
    assert make_book(*sections, format=2, print={"target": "digital", "grid": grid}).faults() == {}


def test_a_levels_own_name_is_printed_and_still_proved():
    named = make_book({"size": 4, "count": 2, "level_name": "Gentle"}, format=2)
    assert "Gentle" in text_on(named, named.plan.places[0].page)
    assert named.faults() == {}
    easier = recipes_for(4, "trivial", 1)[0].make(1, 0)
    puzzles = [replace(easier, difficulty=named.puzzles[0].difficulty), named.puzzles[1]]
    assert "“Easy”" in replace(named, puzzles=puzzles).faults()["levels"].message


def test_one_name_for_several_levels_is_refused():
    with pytest.raises(Refusal) as refused:
        plan_of(sections=[{"kind": "domino-solitaire", "count": 30, "level_name": "Gentle"}])
    assert refused.value.setting == "sections.0.level_name"


@pytest.mark.parametrize("asked", [None, 9])
def test_answers_use_more_of_a_pocket_page_than_in_format_1(asked):
    def covered(format):
        plan = plan_of(format=format, sections=[{"size": 5, "count": 30}], answers__per_page=asked)
        return plan.sections[0].answers_per_page * plan.sections[0].answer_cell_pt ** 2

    assert covered(2) > 1.15 * covered(1)


def test_own_boards_with_given_tiles_are_labeled_as_they_then_prove():
    hard = recipes_for(4, "hard", 1)[0].make(1, 0).board.game_id
    own = make_book({"boards": hard, "given": 10}, format=2, answers={"hints": True})
    assert (own.puzzles[0].difficulty, len(own.puzzles[0].given)) == ("trivial", 10)
    assert own.faults() == {}
