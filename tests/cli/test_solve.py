import json

import pytest

from apps.cli.main import main

TRIVIAL = "0 0 1 2\n1 1 1 2\n0 2 0 2"
AMBIGUOUS = "0 0 1\n0 1 1"


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "boards.txt"
        path.write_text(text)
        status = main(["solve", str(path), *options])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def puzzle(capsys):
    main(["generate", "--size=4", "--difficulty=hard", "--count=1", "--seed=1", "--json"])
    return json.loads(capsys.readouterr().out)


def test_what_generate_prints_is_read_back_to_the_same_record(solve, puzzle):
    status, out, _ = solve(json.dumps(puzzle), "--json")
    assert (status, json.loads(out)) == (0, puzzle)


def test_the_pictures_that_generate_and_solve_print_are_read_too(solve, puzzle, capsys):
    main(["generate", "--size=4", "--difficulty=hard", "--count=1", "--seed=1"])
    for text in (capsys.readouterr().out, solve(puzzle["id"], "--explain")[1]):
        assert json.loads(solve(text, "--json")[1])["grid"] == puzzle["grid"]


def test_the_solution_is_drawn_in_the_files_own_faces(solve):
    _, out, _ = solve("A A B\nB A B")
    drawn = [
        "+-------+---+",
        "| A   A | B |",
        "+-------+   |",
        "| B   A | B |",
        "+-------+---+",
    ]
    assert "\n".join(drawn) in out


def test_a_limit_cuts_the_count_short_and_says_so(solve):
    whole, cut = (json.loads(solve(AMBIGUOUS, "--json", *more)[1]) for more in ([], ["--limit=2"]))
    assert (whole["solutions"], whole["complete"]) == (3, True)
    assert (cut["solutions"], cut["complete"]) == (2, False)
    assert "at least 2 tilings" in solve(AMBIGUOUS, "--limit=2")[1]


def test_explain_places_every_tile_with_a_sentence_each(solve, puzzle):
    steps = json.loads(solve(puzzle["id"], "--explain", "--json")[1])["steps"]
    assert sorted(step["places"] for step in steps if step["places"]) == puzzle["tilings"][0]
    text = solve(puzzle["id"], "--explain")[1]
    assert all(step["sentence"] in text for step in steps)


def test_an_unsolvable_board_is_a_result_that_names_the_misprint(solve):
    status, out, _ = solve("1" + TRIVIAL[1:], "--explain")
    assert status == 0
    assert "Unsolvable: three 0s and five 1s; each face needs four." in out


def test_a_refused_file_prints_nothing_but_the_reason(solve):
    status, out, err = solve(f"{TRIVIAL}\n\n{TRIVIAL[:-2]}")
    assert (status, out) == (2, "")
    assert "Line 7" in err


@pytest.mark.parametrize(
    "table",
    [
        "0,1,2,0,check this\n0,2,1,1,ok\n1,0,2,2,fine\n",
        "a,b,c,d,notes\n0,1,2,0,check\n0,2,1,1,\n1,0,2,2,\n",
        "0\t1\t2\t0\tfrom the paper\n0\t2\t1\t1\n1\t0\t2\t2\n",
    ],
)
def test_a_column_of_notes_is_passed_over(tmp_path, capsys, table):
    (tmp_path / "boards.csv").write_text(table)
    assert main(["solve", str(tmp_path / "boards.csv"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["id"] == "2:012002111022"
