"""Working out from a board alone whether it is paced."""

from collections.abc import Sequence

from apps.dominosa.board import Board, Difficulty, Placement
from apps.dominosa.compiled.codes import RULES
from apps.dominosa.compiled.memory import STEPS, workspace
from apps.dominosa.compiled.reshaping import reshape
from apps.dominosa.compiled.warm import warm_up_pacing
from apps.dominosa.grading import apply_rules
from apps.dominosa.hinting import tiles_left
from apps.dominosa.pace import (
    LONGEST_CHAIN,
    PACED_LEVELS,
    WIDEST_GROUP,
    Pace,
    Promise,
    promise_for,
)
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.rules import first_rule


def is_paced(board: Board, given: Sequence[Placement] = ()) -> bool:
    """Whether the board, with these tiles laid, keeps the promise of the level that it has."""
    if not board.holds_a_set:
        return False
    level, _ = apply_rules(board, given)
    if level not in PACED_LEVELS:
        return False
    warm_up_pacing()
    position = workspace.load(board.size, board.shape, board.faces)
    promise = promise_for(board.size, level, Pace.PACED, len(given))
    ask_for(level, promise, board.shape.numbered(given))
    return reshape(position, 0, False)


def pace_of(puzzle: Puzzle) -> Pace | None:
    """The pace whose promise anyone's puzzle keeps, if any. A cold Basic one promises nothing."""
    board, given = puzzle.board, puzzle.given
    if puzzle.difficulty not in PACED_LEVELS:
        return None
    if is_paced(board, given):
        return Pace.PACED
    bare = tiles_left(board, Difficulty.HARD, board.shape.numbered(given))
    has_no_easy_start = bare == len(board.cells) // 2 - len(given)
    return Pace.COLD if has_no_easy_start or puzzle.difficulty is Difficulty.BASIC else None


def ask_for(
    level: Difficulty, promise: Promise, given: Sequence[int], most_rounds: int = STEPS
) -> None:
    """Tell the compiled search what to hold the loaded board to."""
    position = workspace.position
    position["own_rule"] = RULES.index(first_rule(level))
    position["least_opening"] = promise.least_opening
    position["least_stalls"] = promise.least_stalls
    position["first_stall_by"] = promise.first_stall_by
    position["last_stall_from"] = promise.last_stall_from
    position["most_rounds"] = most_rounds
    position["widest_group"], position["longest_chain"] = WIDEST_GROUP, LONGEST_CHAIN
    position["given_count"] = len(given)
    workspace.arrays["given"][: len(given)] = given
