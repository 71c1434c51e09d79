"""The verdict on any board: its tilings by CP-SAT, its level by the rules."""

from collections.abc import Sequence

import numpy as np

from apps import limits
from apps.dominosa.board import SIZES, Board, Difficulty, Placement
from apps.dominosa.compiled.codes import CHAIN, ONLY_PLACE, RULES
from apps.dominosa.compiled.memory import workspace
from apps.dominosa.compiled.solving import solve
from apps.dominosa.compiled.warm import warm_up
from apps.dominosa.counting import count_tilings
from apps.dominosa.covering import first_covering
from apps.dominosa.giving import LEAST_LEFT, givable
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.trace import Trace
from apps.refusal import Refusal


def examine(board: Board, limit: int = 100, given: Sequence[Placement] = ()) -> Puzzle:
    """Count up to `limit` tilings and grade the board, `given` tiles laid, in bounded work."""
    if not 1 <= limit <= limits.TILINGS_COUNTED:
        raise Refusal(f"Count 1 to {limits.TILINGS_COUNTED:,} tilings, not {limit:,}.", "limit")
    if board.size > limits.SOLVED_SIZE:
        raise Refusal(
            f"This board has size {board.size}, and the largest that can be solved is "
            f"{limits.SOLVED_SIZE}. Check that several boards have not run together."
        )
    # A shape that no tiles cover is quick to tell by matching, and very slow to tell by search.
    given = tuple(sorted(given))
    if not board.holds_a_set or first_covering(board.shape) is None or not board.can_hold(given):
        return Puzzle(board, Difficulty.UNSOLVABLE, (), 0, given=given)
    level, struck = apply_rules(board, given)
    # Any board that a book could generate is proved with no help from the rules. Past that size
    # CP-SAT is spared the placements that they struck, or it would often run out of time.
    count = count_tilings(board, limit + 1, struck if board.size > SIZES[-1] else (), given)
    if count.found > 1:
        level = Difficulty.AMBIGUOUS
    elif not count.complete:
        level = Difficulty.UNDECIDED
    elif count.found == 0:
        level = Difficulty.UNSOLVABLE
    solutions, tilings = min(count.found, limit), count.tilings[:limit]
    if not tilings:
        return Puzzle(board, level, (), 0, count.complete, given=given)
    trace = Trace(board, board.shape.numbered(given))
    effort, hint = trace.effort(solutions), trace.hint(tilings[0])
    return Puzzle(board, level, tilings, solutions, count.complete, effort, hint, given=given)


def with_given(puzzle: Puzzle, count: int) -> Puzzle:
    """An imported puzzle with so many tiles drawn in, graded again, since it may now be easier.

    All its tilings must be known. It keeps every one of them.
    """
    choices = givable(puzzle.board, puzzle.tilings)
    most = min(len(choices), max(len(puzzle.tilings[0]) - LEAST_LEFT, 0))
    if not 0 <= count <= most:
        raise Refusal(
            f"This board can have at most {most} given tiles, not {count:,}: the rest must still "
            f"make a puzzle with the same solutions. Give 0 to {most}.",
            "given",
            {"given": min(max(count, 0), most)},
        )
    return examine(puzzle.board, puzzle.solutions, choices[:count]) if count else puzzle


def apply_rules(board: Board, given: Sequence[Placement] = ()) -> tuple[Difficulty, list[int]]:
    """The level at which the rules finish a board that holds a set, and what they strike."""
    if not board.can_hold(given):
        return Difficulty.UNSOLVABLE, []
    warm_up()
    position = workspace.load(board.size, board.shape, board.faces)
    solve(position, ONLY_PLACE, CHAIN, False, np.array(board.shape.numbered(given), np.int64))
    finished = position["laid_count"] == position["tiles"]
    level = RULES[position["hardest"]].level if finished else Difficulty.BEYOND
    return level, workspace.read("struck", position["struck_count"])
