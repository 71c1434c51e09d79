import pytest

from apps.dominosa.board import LEVELS
from apps.dominosa.explaining import explain, steps_by
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.grading import examine
from apps.dominosa.lessons import lesson, worked_example
from apps.dominosa.rules import Rule
from tests.dominosa.drawing import GUIDE_BOARD
from tests.dominosa.reader import Reader


@pytest.mark.parametrize("level", LEVELS)
def test_a_worked_example_is_what_the_solver_says_of_a_board_of_its_level(level):
    example = worked_example(level)
    puzzle = examine(example.board)
    assert (puzzle.difficulty, puzzle.tilings) == (level, example.tilings)
    assert example.steps == explain(example.board)
    assert puzzle.fingerprint != fingerprint(GUIDE_BOARD)


@pytest.mark.parametrize("rule", Rule)
def test_a_lesson_shows_its_rule_with_nothing_to_take_on_trust(rule):
    shown = lesson(rule)
    assert shown.step == steps_by(rule, shown.board, shown.laid)[0]
    assert set(shown.laid) <= set(examine(shown.board).tilings[0])
    assert shown.board.size <= worked_example(rule.level).board.size
    assert fingerprint(shown.board) != fingerprint(GUIDE_BOARD)
    Reader(shown.board, shown.laid).follow(shown.step)
