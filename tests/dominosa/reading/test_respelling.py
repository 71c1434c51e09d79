import json
import random

import pytest

from apps.dominosa.board import Board, rectangle, tile_set
from apps.dominosa.reading.boards import read_boards
from apps.dominosa.reading.certainty import certain_text
from apps.refusal import Refusal
from tests.dominosa.reading.test_boards import BOARD, DIAMOND, FRAME, RUNS, shuffled, spell

OTHER = shuffled(4, 5)
FLAT = "".join(RUNS)
OTHER_FLAT = "".join(map(str, OTHER.faces))
NUMBERED = "1 1 2 2 3\n4 5 5 6 3\n4 7 7 6 8\n9 9 10 10 8"


def tiles(form, between):
    return between.join(form.format(*tile) for tile in tile_set(3))


def wrapped(board, width):
    faces = list(map(str, board.faces))
    return "\n".join(" ".join(faces[at : at + width]) for at in range(0, len(faces), width))


def tileable(size, chance):
    """A whole set, laid at random."""
    shape = rectangle(size + 1, size + 2)
    while True:
        face_at, left = {}, chance.sample(tile_set(size), len(tile_set(size)))
        for cell in shape.cells:
            free = [other for other in shape.neighbors(cell) if other not in face_at]
            if cell not in face_at and free:
                face_at[cell], face_at[chance.choice(free)] = chance.sample(left.pop(), 2)
        if not left:
            return shape.filled([face_at[cell] for cell in shape.cells])


ONE_BOARD = {
    "leading commas": "[ " + spell(between=", ", end="\n, ") + " ]",
    "leading commas, nested": "[ " + spell(between=",", row="[{}]", end="\n, ") + "\n]",
    "one face a line": "\n".join(FLAT),
    "one face a line, after the size": "3\n" + "\n".join(FLAT),
    "problem key": json.dumps({"a": {"id": "a_4x5", "problem": "4 5\n" + spell()}}),
    "notes in a column": spell(between=",", row='{},"checked, and fine"'),
    "one long note": spell().replace("\n", "  this is the one that we liked best\n", 1),
    "a name on the left": "Puzzle 1" + spell(between=",", row=",{}"),
    "notes after runs": spell(between="", row="{},fine"),
    "a title that starts with a number": "10000 puzzles\n" + spell(between=""),
    "a name and every face": "7,easy," + ",".join(FLAT) + ",checked",
}
ANSWERS = {
    "numbered": "Solution\n" + NUMBERED,
    "numbered, no heading": "\n" + NUMBERED,
    "directions": "\nL R L R U\nU L R U D\nD L R D U\nL R L R D",
    "the board again": "Answer:\n" + spell(),
    "coordinates": "Solution\n0 0 0 1\n0 2 0 3\n0 4 1 4",
    "tiles on a line": "Tiles\n" + tiles("[{}|{}]", " "),
    "tiles with colons": "\n" + tiles("{}:{}", " "),
    "tiles in pairs": "\n" + tiles("({},{})", ", "),
    "tiles in no order": "\n1 2\n0 0\n3 3\n0 1\n2 2\n0 2\n0 3\n1 1\n1 3\n2 3",
    "tiles with dashes": "\n0-0 0-1 0-2 0-3\n1-1 1-2 1-3\n2-2 2-3\n3-3",
    "joined by strokes": "Solution\n0-3 3-1 2\n        |\n2 0-1 3 0\n|     |\n1 1-2 0 3",
    "a tile a line": "\n" + tiles("{} {}", "\n"),
    "tiles as numbers": "\n00 01 02 03\n11 12 13\n22 23\n33",
}


@pytest.mark.parametrize("name", ONE_BOARD)
def test_what_publishers_have_is_read(name):
    assert read_boards(ONE_BOARD[name]) == [BOARD]


@pytest.mark.parametrize("name", ANSWERS)
def test_a_solution_or_tile_list_after_a_board_is_passed_over(name):
    assert read_boards(f"{spell()}\n{ANSWERS[name]}") == [BOARD]
    assert read_boards(f"{spell()}\n{ANSWERS[name]}\n\n{OTHER}") == [BOARD, OTHER]


@pytest.mark.parametrize(
    "row", ["{},easy", "Puzzle 1: {}", "1;{};easy", "Monday\t{}", '7,"{}"', "| {} | hard |"]
)
def test_a_table_may_hold_one_board_a_row(row):
    text = "\n".join(["puzzle,level", row.format(FLAT), row.format(OTHER_FLAT)])
    assert read_boards(text) == [BOARD, OTHER]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (spell(between=",", end="\n,"), "Line 1: this row does not line up"),
        ("- " + wrapped(BOARD, 9), "Line 1: this row does not line up"),
        (spell(FRAME).replace(". .", ".", 1), "Line 2: this row does not line up"),
        (spell(DIAMOND, hole=" ").strip(), "Line 1: this row does not line up"),
        (wrapped(tileable(3, random.Random(1)), 10), "2 rows of 10 faces may be a board of 4"),
        (f"{OTHER_FLAT},easy\n{FLAT[1:]},easy", "Line 2: 19 faces.*drops zeros"),
        (f"{OTHER_FLAT},easy\n3.31220E+18,easy", "Line 2: a spreadsheet has rounded"),
        (f"{spell()}\nSolution\n{NUMBERED}\n\n{spell()[:-2]}", "Line 14: this row has 4"),
        ("at(0,0,3). at(0,1,1).\nat(1,0,2). at(1,1,2).", "looks like a program"),
        (f"first = {BOARD.grid}\nall = [\n  board_1,\n  2, 3, 4, 1\n]", "looks like a program"),
    ],
)
def test_a_doubtful_reading_is_refused_with_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_boards(text)


def test_an_unusual_rectangle_is_read_when_its_rows_are_closed():
    board = Board([BOARD.faces[:10], BOARD.faces[10:]])
    assert certain_text(board).endswith("2 1 .")
    assert read_boards(certain_text(board)) == [board]


def respelled(board, chance):
    between = chance.choice([" ", "", ",", ", ", "\t", ";", " | "])
    if chance.random() < 0.15:
        # Lines of one face fewer than a row are an upright board in their own right.
        body = wrapped(board, chance.choice([w for w in range(1, 30) if w != board.size + 1]))
    else:
        row = chance.choice(["{}", "{}", "[{}]", "({})", '"{}"', "{},", "- {}", "{1}: {0}"])
        end = chance.choice(["\n", "\n", "\r\n", "\n\n", ",\n", "\n, ", "\n; ", " / ", "\n  "])
        note = chance.choice(["", "", "", f"{between or ' '}good one", "  # checked"])
        body = spell(board, between, row + (note if "\n" in end else ""), end, "0123456")
    wrapping = chance.choice(
        ["{}", "{}", "[ {} ]", "grid = [{}]", "Puzzle 3\n{}\n", "```\n{}\n```", "- {}", ",{}"]
    )
    return wrapping.format(body)


def test_however_a_board_is_respelled_it_is_that_board_or_a_refusal():
    chance = random.Random(18)
    read = 0
    for _ in range(1000):
        board = tileable(chance.randint(3, 6), chance)
        text = respelled(board, chance)
        try:
            boards = read_boards(text)
        except Refusal:
            continue
        assert boards == [board], text
        read += 1
    assert read > 600
