"""Reads a Domino Logic puzzle back, and solves it afresh."""

from collections import Counter
from collections.abc import Iterator, Sequence

from apps.dominosa.board import Board, Difficulty, Tiling, tile_set
from apps.dominosa.phrases import NameFace, name_cell, name_tile
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.telling import level_name
from apps.games.logic.tracing import Illegible, read_answer, read_board
from apps.pdfread.marks import Drawing, Part, once_per_drawing
from apps.proofing.legend import Legend
from apps.proofing.outlines import dominoes_in
from apps.proofing.printed import Excerpt, Fault, Printed, Topic
from apps.wording.sentences import Wording


def read_logic(printed: Printed, puzzle: Puzzle) -> Iterator[Fault]:
    # OR-Tools and Numba take a second to load, and every process imports the registry.
    from apps.dominosa.counting import count_tilings

    page, name = printed.puzzle.page, printed.legend.style.name
    try:
        board = read_board(printed.puzzle.marks, printed.legend)
    except Illegible as illegible:
        yield Fault(Topic.PUZZLES, page, f"its board {illegible}")
        return
    if board != puzzle.board:
        difference = _difference(board, puzzle.board, name)
        yield Fault(Topic.PUZZLES, page, f"its board is not the one that was made: {difference}")
    if printed.section.tile_stack != "none" and not _has_stack(printed, board.size):
        yield Fault(Topic.PUZZLES, page, "its tile stack is not the whole set")

    count = count_tilings(board, puzzle.solutions + 1)
    if not count.complete or count.found != puzzle.solutions:
        found = "1 solution" if count.found == 1 else f"{count.found or 'no'} solutions"
        if not count.complete:
            found = f"at least {found}"
        problem = f"as printed it has {found}"
        yield Fault(Topic.SOLUTIONS, page, f"{problem}, and should have {puzzle.solutions}")
    yield from _labels(printed.puzzle, board, count.found, printed.wording)
    yield from _answers(printed, board, count.tilings)
    hint = puzzle.hint
    if printed.hint_page and not (
        hint
        and any(hint.placement in tiling for tiling in count.tilings)
        and board.tile_at(hint.placement) == hint.tile
    ):
        yield Fault(Topic.HINTS, printed.hint_page, "its hint is not part of a solution")


def proved(puzzles: Sequence[Puzzle]) -> list[str]:
    several = sum(puzzle.difficulty is Difficulty.AMBIGUOUS for puzzle in puzzles)
    if not several:
        return ["Every board has exactly one solution."]
    counted = "Every Ambiguous board has exactly as many solutions as it says."
    if several == len(puzzles):
        return [counted]
    return ["Every board but the Ambiguous ones has exactly one solution.", counted]


def _labels(excerpt: Excerpt, board: Board, solutions: int, wording: Wording) -> Iterator[Fault]:
    from apps.dominosa.grading import apply_rules

    if solutions > 1:
        labels = [
            level_name(Difficulty.AMBIGUOUS, wording),
            wording.say("puzzle_find_all", solutions),
        ]
    elif solutions:
        labels = [level_name(apply_rules(board)[0], wording)]
    else:
        # No book prints this level, so the wording has no name for it.
        labels = [Difficulty.UNSOLVABLE.label]
    for label in (*labels, wording.say("puzzle_set", size=board.size)):
        if not excerpt.says(label):
            yield Fault(Topic.LEVELS, excerpt.page, f"its true label, “{label}”, is not printed")


def _answers(printed: Printed, board: Board, tilings: tuple[Tiling, ...]) -> Iterator[Fault]:
    name = printed.legend.style.name
    seen: list[Tiling] = []
    for excerpt in printed.answers:
        try:
            shown, tiling = read_answer(excerpt.marks, printed.legend)
        except Illegible as illegible:
            yield Fault(Topic.ANSWERS, excerpt.page, f"its answer {illegible}")
            continue
        if shown != board:
            problem = f"is for another board: {_difference(shown, board, name)}"
        elif tiling not in tilings:
            tile, uses = Counter(map(board.tile_at, tiling)).most_common(1)[0]
            problem = "is not one of its solutions"
            if uses > 1:
                problem += f": it has {name_tile(tile, name)} more than once"
        elif tiling in seen:
            problem = "is printed twice, in place of another"
        else:
            problem = ""
        if problem:
            yield Fault(Topic.ANSWERS, excerpt.page, f"its answer {problem}")
        seen.append(tiling)
    if 0 < len(printed.answers) < len(tilings):
        yield Fault(Topic.ANSWERS, printed.answers[-1].page, "not all its solutions are printed")


def _difference(found: Board, wanted: Board, name: NameFace) -> str:
    if found.shape != wanted.shape:
        return "it has another shape"
    cell = next(cell for cell in found.cells if found[cell] != wanted[cell])
    return f"{name_cell(cell)} shows {name(found[cell])} instead of {name(wanted[cell])}"


def _has_stack(printed: Printed, size: int) -> bool:
    tiles = list(tile_set(size))
    return any(
        _tiles_in(mark.drawing, printed.legend) == tiles
        for mark in printed.puzzle.marks
        if isinstance(mark, Part) and len(mark.drawing.marks) > len(tiles)
    )


@once_per_drawing
def _tiles_in(drawing: Drawing, legend: Legend) -> list[tuple[int | None, int | None]]:
    """Read once, since every page of a section prints the same stack."""
    return [domino[:2] for domino in dominoes_in(drawing.marks, legend)]
