import pickle
from collections import Counter
from dataclasses import replace

import pytest

from apps.dominosa.board import LEVELS, SIZES
from apps.dominosa.board_kind import Construct
from apps.dominosa.explaining import explain
from apps.dominosa.grading import apply_rules, examine
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.recipe import Recipe, recipes_for
from apps.dominosa.shapes import SHAPE_NAMES, shape_for
from benchmarks.tells import measure
from tests.dominosa.drawing import GUIDE_BOARD, made


@pytest.mark.parametrize("level", LEVELS)
def test_every_size_is_made_at_every_level(level):
    for size in SIZES[1:]:
        puzzles = made(size, level, 2)
        assert puzzles
        for puzzle in puzzles:
            assert (puzzle.board.rows, puzzle.board.columns) == (size + 1, size + 2)
            assert puzzle.difficulty is level
            assert examine(puzzle.board) == replace(puzzle, pace=None)
            assert all(map(puzzle.board.is_tiled_by, puzzle.tilings))
            assert Puzzle.from_record(puzzle.to_record()) == puzzle


@pytest.mark.parametrize("level", ["hard", "extreme"])
def test_hard_boards_have_no_easy_start(level):
    for puzzle in made(5, level, 30) + made(9, level, 5):
        steps = explain(puzzle.board)
        opening = steps[: next(n for n, step in enumerate(steps) if step.places)]
        assert {step.rule.level for step in opening} & {"hard", "extreme"}


@pytest.mark.parametrize("size", [3, 6, 12])
def test_ambiguous_boards_have_exactly_the_tilings_asked_for(size):
    puzzles = made(size, "ambiguous", 11, max_solutions=12)
    assert [len(set(puzzle.tilings)) for puzzle in puzzles] == list(range(2, 13))
    for puzzle in puzzles:
        placements = puzzle.board.shape.placements
        left = set(placements) - {placements[n] for n in apply_rules(puzzle.board)[1]}
        assert left == {placement for tiling in puzzle.tilings for placement in tiling}


def test_size_two_walks_through_every_board_once_and_ends():
    (recipe,) = recipes_for(2, "basic", 1)
    walks = [[recipe.make(seed, index).fingerprint for index in range(23)] for seed in (1, 2)]
    assert len(set(walks[0])) == 23
    assert sorted(walks[0]) == sorted(walks[1])
    assert walks[0] != walks[1]
    assert recipe.make(1, 23) is None


def test_a_candidate_does_not_depend_on_what_was_made_before():
    (recipe,) = recipes_for(6, "extreme", 1)
    first = recipe.make(3, 5)
    recipes_for(7, "ambiguous", 1, shape="heart", pins="2027")[0].make(3, 5)
    assert pickle.loads(pickle.dumps(recipe)).make(3, 5) == first
    assert first not in (recipe.make(3, 6), recipe.make(4, 5))


@pytest.mark.parametrize(
    ("level", "options", "game_id"),
    [
        ("trivial", {}, "4:333000021143112340324421024412"),
        ("extreme", {}, "4:442423002021243034113134020311"),
        ("ambiguous", {}, "4:032100103122434140432320424131"),
        ("hard", {"pins": "1234"}, "4:012342023402033244041231141301"),
    ],
)
def test_a_seed_gives_the_same_board_on_every_machine(level, options, game_id):
    assert recipes_for(4, level, 1, **options)[0].make(2027, 0).board.game_id == game_id


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_a_shape_with_a_date_is_made_at_every_level(name, level):
    (recipe,) = recipes_for(7, level, 1, shape=name, pins="2027")
    puzzle = recipe.make(1, 0)
    assert puzzle.board.shape == shape_for(7, name)
    assert [puzzle.board[cell] for cell, _ in recipe.pins] == [2, 0, 2, 7]
    assert puzzle.difficulty is level
    assert puzzle.board.is_tiled_by(puzzle.tilings[0])


def test_pins_that_rule_out_most_coverings_are_still_laid():
    for puzzle in made(6, "basic", 6, pins="00000000"):
        assert puzzle.board.grid[0] == (0,) * 8
    assert len(made(6, "basic", 6, pins="00000000")) == 6


def test_a_wholly_pinned_board_gives_up_on_a_level_that_it_lacks():
    pins = str(made(3, "trivial", 2)[0].board)
    assert str(recipes_for(3, "trivial", 1, pins=pins)[0].make(1, 0).board) == pins
    assert recipes_for(3, "basic", 1, pins=pins)[0].make(1, 0) is None


@pytest.mark.parametrize("size", [2, 6])
def test_the_model_can_lay_a_plain_rectangle(size):
    puzzles = made(size, "basic", 8, construct=Construct.CP_SAT)
    assert {puzzle.difficulty for puzzle in puzzles} == {"basic"}
    assert len({puzzle.board for puzzle in puzzles}) == 8


def test_a_ring_of_tiles_goes_both_ways_around_a_hole():
    puzzles = made(2, "trivial", 12, shape="####/#..#/#..#/####", construct=Construct.CP_SAT)
    assert len({puzzle.tilings for puzzle in puzzles}) == 2


def test_an_imported_board_is_a_stream_of_one():
    recipe = Recipe.of(examine(GUIDE_BOARD))
    assert (recipe.make(1, 0).board, recipe.make(1, 1), recipe.supply) == (GUIDE_BOARD, None, 1)


@pytest.mark.parametrize(
    ("level", "construct"),
    [("trivial", Construct.AUTO), ("hard", Construct.AUTO), ("trivial", Construct.CP_SAT)],
)
def test_boards_have_no_tell(level, construct):
    puzzles = made(5, level, 400, construct=construct)
    tells = measure(puzzles)
    assert tells.across == pytest.approx(0.5, abs=0.03)
    assert tells.doubles_across == pytest.approx(0.5, abs=0.05)
    assert tells.doubles_on_rim == pytest.approx(1, abs=0.08)
    assert tells.low_face_first == pytest.approx(0.5, abs=0.03)
    assert tells.face_spread == pytest.approx(1, abs=0.35)
    doubles = [
        one for p in puzzles for one, other in p.tilings[0] if p.board[one] == p.board[other]
    ]
    tiles = [one for puzzle in puzzles for one, _ in puzzle.tilings[0]]
    upper = [Counter(row < 3 for row, _ in cells)[True] / len(cells) for cells in (doubles, tiles)]
    assert upper[0] == pytest.approx(upper[1], abs=0.04)
