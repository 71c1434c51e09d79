import pytest

from apps.dominosa.recipe import recipes_for
from apps.press import search
from apps.press.manuscripts import manuscript_of
from apps.press.pool import stream_puzzles
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.refusal import Refusal


def book(*sections):
    return manuscript_of(check_book({"title": "T", "seed": 5, "sections": list(sections)}))


def test_a_seed_gives_the_same_puzzles_on_any_number_of_cores():
    spec = book(
        {"size": 3, "difficulty": "hard", "count": 120},
        {"size": 3, "difficulty": "ambiguous", "count": 7},
        {"kind": "domino-solitaire", "count": 3},
    )
    assert make_puzzles(spec, jobs=1) == make_puzzles(spec, jobs=3)


def test_two_sections_can_share_out_a_whole_set_without_a_repeat():
    section = {"size": 2, "difficulty": "trivial"}
    puzzles = make_puzzles(book(section | {"count": 100}, section | {"count": 87}))
    assert len({puzzle.fingerprint for puzzle in puzzles}) == 187


def test_each_section_rises():
    puzzles = make_puzzles(book({"size": 5, "count": 12}, {"size": 5, "count": 12}))
    for section in (puzzles[:12], puzzles[12:]):
        efforts = [puzzle.effort for puzzle in section]
        assert efforts == sorted(efforts) and efforts[0] < efforts[-1]


def test_a_generated_board_never_repeats_an_imported_one():
    first = next(stream_puzzles(recipes_for(2, "basic", 1), seed=5, jobs=1))
    puzzles = make_puzzles(book({"size": 2, "count": 22}, {"boards": str(first.board)}))
    assert len({puzzle.fingerprint for puzzle in puzzles}) == 23
    assert puzzles[-1].board == first.board


def test_a_set_of_unknown_size_that_runs_out_says_how_many_were_found(monkeypatch):
    monkeypatch.setattr(search, "REPEATS_IN_A_ROW", 60)
    spec = book({"size": 2, "difficulty": "trivial", "count": 150, "pins": "0120"})
    with pytest.raises(Refusal, match=r"Only \d+ of the 150 different Trivial") as refused:
        make_puzzles(spec)
    assert refused.value.setting == "sections.0.count"
