from dataclasses import replace
from statistics import median

import pytest

from apps.dominosa.board import GRADED_LEVELS, LEVELS
from apps.dominosa.explaining import explain, next_steps
from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule
from apps.dominosa.steps import Step
from apps.dominosa.telling import Teller
from tests.dominosa.drawing import GUIDE_BOARD, board, made
from tests.dominosa.reader import Reader

ANIMALS = ["cat", "fox", "owl", "hedgehog", "bee", "hen", "ox"].__getitem__
IN_ANIMALS = Teller.in_english(ANIMALS)


def test_a_walkthrough_places_the_doubles_first():
    steps = explain(GUIDE_BOARD)
    assert [step.tiles for step in steps[:3]].count(((0, 0),)) == 1
    assert [step.reason for step in steps[:3]] == [Reason.LONE_DOUBLE] * 3
    assert "The double cat has only one place: column 1, rows 1–2." in [
        IN_ANIMALS.step(step) for step in steps
    ]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [4, 5])
def test_a_reader_can_check_every_step_from_those_before_it(size, level):
    for puzzle in made(size, level, 30):
        reader = Reader(puzzle.board)
        for step in explain(puzzle.board):
            reader.follow(step)
        assert set(reader.laid) == set.intersection(*map(set, puzzle.tilings))


def test_no_strike_can_be_left_out():
    strikes = 0
    for puzzle in made(4, "extreme", 30)[:12]:
        steps = explain(puzzle.board)
        for spared in (step for step in steps if step.strikes):
            strikes += 1
            reader = Reader(puzzle.board)
            with pytest.raises(AssertionError):
                for step in (step for step in steps if step is not spared):
                    reader.follow(step)
    assert strikes > 30


def test_every_step_is_one_sentence_in_the_books_own_faces_and_survives_json():
    for puzzle in made(5, "extreme", 30):
        for step in explain(puzzle.board):
            sentence = IN_ANIMALS.step(step)
            assert sentence[0].isupper()
            assert sentence.index(".") == len(sentence) - 1
            assert sentence != Teller.in_english().step(step)
            assert Step.from_record(puzzle.board, step.to_record()) == step


@pytest.mark.parametrize("level", GRADED_LEVELS)
def test_following_the_next_steps_finishes_the_board(level):
    for puzzle in made(4, level, 30)[:8]:
        laid = []
        while steps := next_steps(puzzle.board, laid):
            reader = Reader(puzzle.board, laid)
            for step in steps:
                reader.follow(step)
            assert [step.places is not None for step in steps].index(True) == len(steps) - 1
            laid = reader.laid
        assert sorted(laid) == list(puzzle.tilings[0])


@pytest.mark.parametrize(
    "laid",
    [
        [((0, 0), (0, 1))],
        [((0, 0), (1, 0)), ((1, 0), (2, 0))],
        [((0, 0), (2, 2))],
        [((7, 7), (7, 8))],
    ],
    ids=["mistaken", "overlapping", "apart", "off the board"],
)
def test_there_is_no_next_step_from_tiles_that_no_tiling_has(laid):
    assert next_steps(GUIDE_BOARD, laid) == ()


def test_a_tile_may_be_given_from_either_end():
    steps = next_steps(GUIDE_BOARD, [((1, 0), (0, 0))])
    assert steps == next_steps(GUIDE_BOARD, [((0, 0), (1, 0))])
    assert steps[0].tiles != ((0, 0),)


def test_a_misprint_has_no_steps():
    assert explain(board("0 1 2 0 \n 0 2 1 1 \n 1 0 2 9")) == ()


def test_effort_rises_with_the_level():
    efforts = [median(p.effort for p in made(5, level, 30)) for level in GRADED_LEVELS]
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_is_true_and_fits_its_slot(level):
    for puzzle in made(5, level, 30):
        hint = puzzle.hint
        assert hint.placement in puzzle.tilings[0]
        assert hint.tile == puzzle.board.tile_at(hint.placement)
        assert hint.rule is None if level == "ambiguous" else hint.rule.level is level
        slot = len(IN_ANIMALS.longest_hint(5, puzzle.board.shape))
        assert all(len(IN_ANIMALS.hint(replace(hint, rule=rule))) <= slot for rule in Rule)


@pytest.mark.parametrize("level", ["basic", "hard", "extreme"])
def test_a_hint_gives_a_tile_that_easier_rules_had_not_reached(level):
    for puzzle in made(5, level, 30):
        steps = explain(puzzle.board)
        stuck = next(n for n, step in enumerate(steps) if step.rule is puzzle.hint.rule)
        assert puzzle.hint.placement in [step.places for step in steps[stuck:]]
