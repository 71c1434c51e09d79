import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.book.formats import FORMAT_1_DEFAULTS
from apps.book.parsing import TABLES, with_changes
from apps.book.spec import BookSpec
from apps.games.spec import SECTION_TABLES
from apps.press.manuscripts import manuscript_of
from apps.press.rules import check_book, judge_book
from apps.refusal import Refusal

LEAST = {"title": "Domino Logic", "sections": [{"count": 50}]}
ONE_TILING = "0120/0211/1022"
THREE_TILINGS = "0 0 1\n0 1 1"


def test_the_defaults_are_those_of_the_contract():
    data = check_book(LEAST).to_data()
    section = {"kind": "domino-logic", "size": 6, "difficulty": "basic", "max_solutions": 4}
    section |= {"faces": "numbers", "tile_stack": "auto", "per_page": 1}
    printing = {"target": "kdp-paperback", "trim": "8.5x11", "ink": "black", "paper": "white"}
    assert data["sections"][0].items() >= section.items()
    assert data["print"].items() >= (printing | {"bleed": False, "large_print": False}).items()
    assert data["answers"] == {"placement": "back", "hints": False} | FORMAT_1_DEFAULTS["answers"]


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"titel": "x", "title": None}, 'titel: There is no such setting. The nearest is "title".'),
        (
            {"sections.0.dificulty": "hard"},
            "section 1, dificulty: There is no such setting. The nea",
        ),
        ({"sections.0.seed": 3}, "section 1, seed: This setting does not belong here. Put it at"),
        ({"trim": "6x9"}, "trim: This setting does not belong here. Put it under [print]."),
        ({"title": " "}, "title: Give the book a title."),
        ({"title": "Dominoes 骨"}, "title: The book's fonts cannot print “骨” (cjk unified"),
        ({"format": 3}, "format: This release reads formats 1 and 2, not 3."),
        ({"sections": []}, "sections: Add at least one section"),
        ({"sections.0.count": None}, "section 1, count: Say how many puzzles"),
        ({"sections.0.count": True}, "section 1, count: This is not a yes-or-no setting."),
        ({"sections.0.count": 2.5}, "section 1, count: 2.5 is not a whole number."),
        ({"sections.0.size": 16}, "section 1, size: 16 is too high. Use 15 or less."),
        ({"sections.0.per_page": 3}, "section 1, per_page: 3 is not offered. Choose one of: 1, 2,"),
        ({"sections.0.kind": "chess"}, "section 1, kind: Choose one of: domino-logic, domino-sol"),
        ({"sections.0.size": 2, "sections.0.difficulty": "hard"}, "section 1, size: No Hard board"),
        ({"sections": [{"size": 2, "count": 12}] * 2}, "section 2, count: Together the sections"),
        ({"sections": [{"count": 9}, {"count": 9, "size": 5}]}, "mixed_sizes: The sections use si"),
        ({"isbn": "\ud800"}, "isbn: "),
        ({"print.trim": "12x12"}, "print.trim: "),
        ({"isbn": "978-0-306-40615-8"}, "isbn: “978-0-306-40615-8” is not an ISBN"),
        (
            {"sections": [{"boards": "0120/0211/1021"}]},
            "section 1, boards: Board 1 has no tiling (",
        ),
        ({"sections": [{"boards": THREE_TILINGS}]}, "section 1, boards: Board 1 has 3 tilings."),
        (
            {"sections": [{"boards": ONE_TILING}] * 2},
            "section 2, boards: Board 1 is board 1 of sec",
        ),
        ({"sections.0.boards": ONE_TILING}, "section 1, count: The section asks for 50 puzzles"),
        (
            {"sections": [{"boards": ONE_TILING, "difficulty": "ambiguous"}]},
            "section 1, boards: Board 1 has only one tiling",
        ),
    ],
)
def test_a_refusal_names_the_setting_and_the_cause(changes, told):
    with pytest.raises(Refusal) as refused:
        check_book(with_changes(LEAST, changes))
    assert str(refused.value).encode().startswith(told.encode())


def test_a_form_learns_of_every_fault_at_once():
    data = with_changes(LEAST, {"title": "", "sections.0.size": 1, "print.ink": "gold"})
    settings = {refusal.setting for refusal in judge_book(data)}
    assert settings == {"title", "sections.0.size", "print.ink"}


def test_choices_may_be_typed_loosely():
    changes = {"sections.0.difficulty": " Hard", "sections.0.per_page": "2"}
    spec = check_book(with_changes(LEAST, changes | {"print.target": "KDP Paperback"}))
    assert (spec.sections[0].difficulty, spec.sections[0].per_page) == ("hard", 2)


def test_a_number_is_read_as_text_where_text_is_due():
    changes = {
        "title": 1001,
        "isbn": 9780306406157,
        "sections.0.images": 3,
        "sections.0.pins": 2026,
    }
    spec = check_book(with_changes(LEAST, changes))
    assert (spec.title, spec.isbn) == ("1001", "978-0-306-40615-7")
    assert (spec.sections[0].images, spec.sections[0].pins) == ("3", "2026")


@pytest.mark.parametrize(
    "boards",
    [ONE_TILING, ["2:012002111022"], [[0, 1, 2, 0], [0, 2, 1, 1], [1, 0, 2, 2]]],
)
def test_an_imported_board_is_labeled_with_the_level_that_it_proves_to_be(boards):
    spec = check_book(LEAST | {"sections": [{"boards": boards, "difficulty": "extreme"}]})
    assert {(r.difficulty, r.size) for r in manuscript_of(spec).recipes} == {("trivial", 2)}


def test_every_setting_can_explain_itself_in_a_form():
    for table in [BookSpec, *TABLES.values(), *SECTION_TABLES.values()]:
        assert all(field.title and field.description for field in table.model_fields.values())


PATHS = [
    *BookSpec.model_fields,
    *(f"{name}.{key}" for name, table in TABLES.items() for key in table.model_fields),
    *(f"sections.0.{key}" for kind in SECTION_TABLES.values() for key in kind.model_fields),
]
VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.sampled_from(PATHS), VALUES)
def test_any_value_anywhere_is_refused_or_survives_storage(path, value):
    try:
        spec = check_book(with_changes(LEAST, {path: value}))
    except Refusal as refusal:
        assert refusal.setting.split(".")[0] == path.split(".")[0]
    else:
        assert check_book(spec.to_data()) == spec
