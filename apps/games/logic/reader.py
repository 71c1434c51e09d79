"""Reads a Domino Logic puzzle back, and solves it afresh."""

from collections import Counter
from collections.abc import Iterator, Sequence

from apps.dominosa.board import Board, Difficulty, Tiling, tile_set
from apps.dominosa.pace import PACED_LEVELS, Pace
from apps.dominosa.phrases import NameFace, name_cell, name_tile
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.telling import level_name
from apps.games.logic.hints import hinted
from apps.games.logic.section import LogicSection
from apps.games.logic.tracing import read_answer, read_board
from apps.pdfread.marks import Drawing, Part, Path, once_per_drawing
from apps.proofing.legend import Legend
from apps.proofing.outlines import Domino, dominoes_in, middle_of
from apps.proofing.printed import Fault, Illegible, Printed, Topic


def read_logic(printed: Printed, puzzle: Puzzle) -> Iterator[Fault]:
    # OR-Tools and Numba take a second to load, and every process imports the registry.
    from apps.dominosa.counting import count_tilings
    from apps.dominosa.grading import apply_rules
    from apps.dominosa.pacing import is_paced

    page, name = printed.puzzle.page, printed.legend.style.name
    unruled_columns = puzzle.board.columns if printed.spec.print.grid == "none" else 0
    try:
        board, given = read_board(printed.puzzle.marks, printed.legend, unruled_columns)
    except Illegible as illegible:
        yield Fault(Topic.PUZZLES, page, f"its board {illegible}")
        return
    if board != puzzle.board:
        difference = _difference(board, puzzle.board, name)
        yield Fault(Topic.PUZZLES, page, f"its board is not the one that was made: {difference}")
    if given != puzzle.given:
        yield Fault(Topic.PUZZLES, page, "the tiles drawn in are not the ones that it is given")
    if printed.section.tile_stack != "none" and (problem := _stack_problem(printed, board, given)):
        yield Fault(Topic.PUZZLES, page, f"its tile stack {problem}")

    count = count_tilings(board, puzzle.solutions + 1, given=given)
    if not count.complete or count.found != puzzle.solutions:
        found = "1 solution" if count.found == 1 else f"{count.found or 'no'} solutions"
        if not count.complete:
            found = f"at least {found}"
        problem = f"as printed it has {found}"
        yield Fault(Topic.SOLUTIONS, page, f"{problem}, and should have {puzzle.solutions}")
    if count.found == 1:
        level = apply_rules(board, given)[0]
    else:
        level = Difficulty.AMBIGUOUS if count.found else Difficulty.UNSOLVABLE
    labels = _labels(printed, puzzle, level, count.found, board.size)
    missing = [label for label in labels if not printed.puzzle.says(label)]
    for label in missing:
        yield Fault(Topic.LEVELS, page, f"its true label, “{label}”, is not printed")
    # A publisher's words may give two levels one name.
    if not missing and level is not puzzle.difficulty:
        problem = f"as printed it is {level.label}, and should be {puzzle.difficulty.label}"
        yield Fault(Topic.LEVELS, page, problem)
    if _must_be_paced(printed.section) and not is_paced(board, given):
        yield Fault(Topic.PACE, page, "as printed it is not paced")
    yield from _answers(printed, board, count.tilings)
    if printed.hint_page and (problem := _hint_problem(printed, puzzle, board, count.tilings)):
        yield Fault(Topic.HINTS, printed.hint_page, problem)


def proved(puzzles: Sequence[Puzzle]) -> Iterator[tuple[Topic, str]]:
    several = sum(puzzle.difficulty is Difficulty.AMBIGUOUS for puzzle in puzzles)
    if not several:
        yield Topic.SOLUTIONS, "Every board has exactly one solution."
    else:
        if several < len(puzzles):
            yield Topic.SOLUTIONS, "Every board but the Ambiguous ones has exactly one solution."
        yield Topic.SOLUTIONS, "Every Ambiguous board has exactly as many solutions as it says."
    if any(puzzle.pace is Pace.PACED for puzzle in puzzles):
        yield Topic.PACE, "Every paced board has its opening and its stalls, as printed."


def _must_be_paced(section: LogicSection) -> bool:
    return section.pace == Pace.PACED and section.difficulty in PACED_LEVELS and not section.boards


def _labels(
    printed: Printed, puzzle: Puzzle, level: Difficulty, solutions: int, size: int
) -> Iterator[str]:
    """What is true of the board. A publisher's name is true only of the level that it names."""
    if level is Difficulty.UNSOLVABLE:
        # No book prints this level, so the wording has no name for it.
        yield level.label
    elif printed.section.level_name and level is puzzle.difficulty:
        yield printed.section.level_name
    else:
        yield level_name(level, printed.wording)
    if solutions > 1:
        yield printed.wording.say("puzzle_find_all", solutions)
    yield printed.wording.say("puzzle_set", size=size)


def _hint_problem(printed: Printed, puzzle: Puzzle, board: Board, tilings: Sequence[Tiling]) -> str:
    """Their words are checked against the page elsewhere. This checks what they say."""
    from apps.dominosa.hinting import tiles_left

    in_steps = printed.spec.answers.hint_style == "steps"
    hints = hinted(puzzle).hints if in_steps else tuple(filter(None, [puzzle.hint]))
    laid = [hint.placement for hint in hints]
    if not (
        hints
        and any(set(laid) <= set(tiling) for tiling in tilings)
        and all(board.tile_at(hint.placement) == hint.tile for hint in hints)
    ):
        return "its hint is not part of a solution"
    if in_steps and _must_be_paced(printed.section):
        numbers = board.shape.numbered([*puzzle.given, *laid])
        if tiles_left(board, puzzle.difficulty, numbers):
            return "its hints do not get a reader to the end"
    return ""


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


def _stack_problem(printed: Printed, board: Board, given: Tiling) -> str:
    tiles, marks = list(tile_set(board.size)), printed.puzzle.marks
    for part in marks:
        if isinstance(part, Part) and len(part.drawing.marks) > len(tiles):
            dominoes = _dominoes_in(part.drawing, printed.legend)
            if [domino[:2] for domino in dominoes] == tiles:
                break
    else:
        return "is not the whole set"
    strokes = [middle_of(mark) for mark in marks if isinstance(mark, Path)]
    ticked = {
        domino[:2]
        for x, y in strokes
        for domino in dominoes
        if domino.outline.box.holds_point((x - part.x, y - part.y))
    }
    if ticked != set(map(board.tile_at, given)):
        return "does not have just the given tiles crossed off"
    return ""


@once_per_drawing
def _dominoes_in(drawing: Drawing, legend: Legend) -> list[Domino]:
    """Read once, since every page of a section prints the same stack."""
    return dominoes_in(drawing.marks, legend)
