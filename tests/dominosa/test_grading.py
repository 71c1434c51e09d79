import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations

import pytest

from apps.dominosa import counting
from apps.dominosa.board import GRADED_LEVELS, Board, Difficulty, rectangle
from apps.dominosa.counting import count_tilings
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.grading import examine
from apps.dominosa.recipe import Recipe
from apps.refusal import Refusal
from tests.dominosa.drawing import GUIDE_BOARD, board, dealt, made
from tests.support.programs import require

TWO_WAYS = board("""
    1 0 1 0
    1 0 2 2
    1 0 2 2
""")
BEYOND = board("""
    2 4 3 3 2 3
    1 0 0 4 2 3
    1 2 1 4 0 1
    4 3 1 4 0 2
    1 0 3 0 4 2
""")


def test_the_guides_board_is_trivial_with_its_known_tiling():
    puzzle = examine(GUIDE_BOARD)
    assert (puzzle.difficulty, puzzle.solutions, puzzle.complete) == ("trivial", 1, True)
    assert puzzle.board.game_id == "2:012002111022"
    assert puzzle.tilings == (
        (
            ((0, 0), (1, 0)),
            ((0, 1), (1, 1)),
            ((0, 2), (0, 3)),
            ((1, 2), (1, 3)),
            ((2, 0), (2, 1)),
            ((2, 2), (2, 3)),
        ),
    )


def size_two_grids():
    for zeros in combinations(range(12), 4):
        for ones in combinations(set(range(12)) - set(zeros), 4):
            faces = [0 if cell in zeros else 1 if cell in ones else 2 for cell in range(12)]
            yield rectangle(3, 4).filled(faces)


def test_all_size_two_grids_give_the_known_histogram_and_supplies():
    verdicts, histogram = {}, Counter()
    for grid in size_two_grids():
        name = fingerprint(grid)
        if name not in verdicts:
            verdicts[name] = examine(grid)
        histogram[verdicts[name].solutions] += 1
    known = [12858, 4824, 6348, 4308, 2964, 1140, 1128, 672, 24, 144, 240]
    assert histogram == dict(enumerate(known))

    kinds = Counter((p.difficulty, p.solutions) for p in verdicts.values() if p.solutions)
    assert kinds.total() == 940
    wanted = [(level, 1) for level in GRADED_LEVELS]
    for level, solutions in wanted + [(Difficulty.AMBIGUOUS, n) for n in range(2, 13)]:
        assert Recipe(2, level, rectangle(3, 4), solutions).supply == kinds[level, solutions]


@pytest.mark.parametrize(("limit", "expected"), [(1, (1, False)), (2, (2, True)), (3, (2, True))])
def test_a_count_is_complete_unless_more_tilings_exist(limit, expected):
    puzzle = examine(TWO_WAYS, limit)
    assert puzzle.difficulty is Difficulty.AMBIGUOUS
    assert (puzzle.solutions, puzzle.complete) == expected
    assert len(puzzle.tilings) == puzzle.solutions


@pytest.mark.parametrize(
    "text",
    [
        "0 1 2 0 \n 0 2 1 1 \n 1 0 2 1",
        "0 1 2 0 \n 0 2 1 1 \n 1 0 2 99",
        "0 1 2 0 \n 0 2 1 1",
        "0 0 0 0 \n 1 1 1 1 \n 2 2 2 2",
        "0 . 0 \n . 0 . \n 1 1 1",
        ". .",
    ],
    ids=["misprint", "wild face", "too few cells", "a tile nowhere", "lone cells", "no cells"],
)
def test_a_board_with_no_tiling_is_a_result(text):
    puzzle = examine(board(text))
    assert (puzzle.difficulty, puzzle.solutions, puzzle.complete) == ("unsolvable", 0, True)


@pytest.mark.parametrize("text", ["0 0", "0 \n 0", "0 0 0 1 1 1"])
def test_the_tiniest_boards_are_solved_too(text):
    assert examine(board(text)).difficulty is Difficulty.TRIVIAL


def test_one_tiling_that_the_rules_cannot_find_is_beyond():
    puzzle = examine(BEYOND)
    assert (puzzle.difficulty, puzzle.solutions, puzzle.complete) == ("beyond", 1, True)
    assert puzzle.hint.placement in puzzle.tilings[0]


def test_a_search_that_is_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(counting, "_WORK", 1e-9)
    monkeypatch.setattr(counting, "_WORK_PER_TILING", 0)
    puzzle = examine(BEYOND)
    assert (puzzle.difficulty, puzzle.complete) == ("undecided", False)


def test_the_largest_size_is_solved_and_the_next_refused():
    puzzle = examine(dealt(50, 0), limit=3)
    assert len(set(puzzle.tilings)) == 3
    assert all(map(puzzle.board.is_tiled_by, puzzle.tilings))
    with pytest.raises(Refusal, match=r"size 51.*50"):
        examine(Board([[0] * 53] * 52))


def test_a_huge_count_keeps_only_some_of_its_tilings(monkeypatch):
    monkeypatch.setattr(counting, "_PLACEMENTS_KEPT", 6)
    count = count_tilings(TWO_WAYS, 10)
    assert (count.found, count.complete, len(count.tilings)) == (2, True, 1)


def test_threads_do_not_disturb_each_other():
    puzzles = made(4, "extreme", 30) + made(5, "hard", 30)
    with ThreadPoolExecutor(4) as pool:
        examined = list(pool.map(examine, [puzzle.board for puzzle in puzzles]))
    assert examined == [replace(puzzle, pace=None) for puzzle in puzzles]


PEER_BOARDS = {3: 150, 4: 150, 5: 80, 6: 40, 7: 8}


@pytest.mark.slow
@pytest.mark.parametrize("level", GRADED_LEVELS)
def test_grades_agree_with_boards_that_the_peer_makes(level):
    counts = PEER_BOARDS | ({9: 50, 12: 20} if level in ("trivial", "basic") else {})
    for size, count in counts.items():
        command = [require("sgt-dominosa"), "--generate", str(count), f"{size}d{level[0]}#1"]
        game_ids = subprocess.run(
            command, capture_output=True, text=True, check=True
        ).stdout.split()
        assert len(game_ids) == count
        for game_id in game_ids:
            faces = [
                int(face.strip("[]")) for face in re.findall(r"\[\d+\]|\d", game_id.split(":")[1])
            ]
            assert examine(rectangle(size + 1, size + 2).filled(faces)).difficulty == level, game_id
