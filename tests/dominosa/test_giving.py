import pytest

from apps.dominosa.board import LEVELS, SIZES
from apps.dominosa.counting import count_tilings
from apps.dominosa.explaining import explain
from apps.dominosa.giving import most_given
from apps.dominosa.grading import examine, with_given
from apps.dominosa.pace import Pace
from apps.dominosa.recipe import Recipe, recipes_for
from apps.dominosa.samples import sample_puzzle
from apps.press.pool import stream_puzzles
from apps.refusal import Refusal
from tests.dominosa import pacer
from tests.dominosa.drawing import GUIDE_BOARD, made
from tests.dominosa.reader import Reader


@pytest.mark.parametrize(
    ("count", "first", "last", "expected"),
    [(5, 8, 0, [8, 6, 4, 2, 0]), (4, 1, 0, [1, 1, 0, 0]), (2, 3, None, [3, 3]), (1, 3, 0, [3])],
)
def test_given_tiles_taper_through_a_section(count, first, last, expected):
    recipes = recipes_for(6, "trivial", count, given=first, given_last=last)
    assert [recipe.given for recipe in recipes] == expected
    assert len({recipe.key for recipe in recipes}) == len(set(expected))


@pytest.mark.parametrize("level", LEVELS)
def test_the_level_and_the_count_hold_with_the_given_tiles_laid(level):
    puzzles = made(6, level, 3, given=4)
    assert len(puzzles) == 3
    for puzzle in puzzles:
        assert (puzzle.difficulty, len(puzzle.given)) == (level, 4)
        assert all(set(puzzle.given) <= set(tiling) for tiling in puzzle.tilings)
        assert count_tilings(puzzle.board, 20).tilings == puzzle.tilings
        assert puzzle.hint.placement not in puzzle.given
        reader = Reader(puzzle.board, puzzle.given)
        for step in explain(puzzle.board, puzzle.given):
            reader.follow(step)
        assert (len(reader.laid) == 28) == (level != "ambiguous")


@pytest.mark.parametrize("level", ["hard", "extreme"])
def test_a_cold_board_has_no_easy_start_beyond_its_given_tiles(level):
    for puzzle in made(6, level, 3, given=4):
        sheet = pacer.Sheet(puzzle.board.grid, pacer.pairs(puzzle.given))
        assert sheet.apply_below("hard").settled() == 4
        assert not sheet.apply_below(level).is_finished()


def test_a_given_tile_can_decide_between_tilings_or_leave_none():
    puzzle = made(5, "ambiguous", 1)[0]
    first, second = puzzle.tilings
    assert examine(puzzle.board, given=[min(set(first) - set(second))]).tilings == (first,)
    for given in ([((0, 0), (0, 1))], [((0, 0), (1, 0)), ((0, 0), (0, 1))], [((0, 0), (9, 9))]):
        assert examine(GUIDE_BOARD, given=given).difficulty == "unsolvable"


@pytest.mark.parametrize(
    ("level", "options", "setting", "fix"),
    [
        ("trivial", {"given": 27}, "given", {"given": 26}),
        ("hard", {"given": 20, "given_last": 9}, "given", {"given": 6, "given_last": 6}),
        ("basic", {"given_last": 11}, "given_last", {"given_last": 10}),
        ("basic", {"given": -1}, "given", {"given": 0}),
    ],
)
def test_too_many_are_refused_with_the_most_that_works(level, options, setting, fix):
    with pytest.raises(Refusal, match="given tiles") as refused:
        recipes_for(6, level, 2, **options)
    assert (refused.value.setting, refused.value.fix) == (setting, fix)


@pytest.mark.slow
@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("level", LEVELS)
def test_the_most_given_tiles_work_at_every_size(level, pace):
    for size in SIZES[1:]:
        most = most_given(size, level)
        (puzzle,) = stream_puzzles(recipes_for(size, level, 1, pace=pace, given=most), 1, jobs=1)
        assert (puzzle.difficulty, len(puzzle.given)) == (level, most)


def test_an_imported_board_is_graded_again_with_its_given_tiles():
    hard = examine(made(5, "hard", 30)[0].board)
    helped = with_given(hard, 19)
    assert (helped.difficulty, helped.tilings) == ("trivial", hard.tilings)
    assert helped.effort < hard.effort
    assert Recipe.of(helped).key != Recipe.of(hard).key
    with pytest.raises(Refusal, match="at most 19") as refused:
        with_given(hard, 20)
    assert refused.value.fix == {"given": 19}


def test_a_sample_shows_its_given_tiles_and_hints():
    sample = sample_puzzle(recipes_for(6, "hard", 1, pace="paced", given=5)[0], 0)
    assert (len(sample.given), len(sample.hints), sample.pace) == (5, 3, "paced")
    assert set(sample.given) <= set(sample.tilings[0]) - {hint.placement for hint in sample.hints}
