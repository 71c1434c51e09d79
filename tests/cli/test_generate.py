import json

import pytest

from apps.cli.main import main
from apps.dominosa.puzzle import Puzzle


@pytest.fixture
def generate(capsys):
    def run(flags):
        status = main(["generate", "--jobs", "1", *flags.split()])
        return status, *capsys.readouterr()

    return run


def puzzles_in(output):
    return [Puzzle.from_record(json.loads(line)) for line in output.splitlines()]


def test_json_has_one_proved_record_a_line(generate):
    status, output, _ = generate("--size 10 --difficulty Hard --count 3 --seed 1 --json")
    assert status == 0
    assert [json.loads(line)["id"][:3] for line in output.splitlines()] == ["10:"] * 3
    for puzzle in puzzles_in(output):
        assert (puzzle.difficulty, puzzle.solutions, puzzle.complete) == ("hard", 1, True)
        assert puzzle.board.is_tiled_by(puzzle.tilings[0])


@pytest.mark.filterwarnings("ignore:.*fork")
def test_the_boards_do_not_depend_on_the_number_of_jobs(generate):
    flags = "--size 3 --difficulty ambiguous --count 200 --seed 5 --json"
    alone = generate(flags)[1]
    assert len(alone.splitlines()) == 200
    assert generate(f"{flags} --jobs 2")[1] == alone


def test_a_whole_supply_can_be_had_with_no_repeat(generate):
    output = generate("--size 2 --difficulty trivial --count 187 --seed 1 --json")[1]
    assert len({puzzle.fingerprint for puzzle in puzzles_in(output)}) == 187


def test_a_random_seed_is_told_so_that_the_run_can_be_repeated(generate):
    _, output, progress = generate("--count 2")
    seed = progress.split(":")[0].split()[-1]
    assert generate(f"--count 2 --seed {seed}")[1] == output


@pytest.mark.parametrize(
    "theme", ["", "--shape heart --pins 2027", "--letters --pins cafe", "--construct cp-sat"]
)
def test_solve_reads_the_pictures_that_generate_prints(generate, capsys, tmp_path, theme):
    flags = f"--size 7 --count 2 --seed 1 {theme}"
    (tmp_path / "boards.txt").write_text(generate(flags)[1])
    made = puzzles_in(generate(f"{flags} --json")[1])
    assert main(["solve", str(tmp_path / "boards.txt"), "--json"]) == 0
    assert puzzles_in(capsys.readouterr().out) == made
    assert len(made) == 2


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        ("--size 2 --difficulty hard", "--size: No Hard board"),
        ("--size 2 --difficulty trivial --count 188", "--count: Only 187"),
        ("--size 2 --shape cross --count 500", "--count: Only"),
        ("--difficulty easy", "--difficulty: Choose trivial"),
        ("--count -3", "--count"),
        ("--size six", "--size"),
        ("--max-solutions 3", "--max-solutions: A Basic board has one"),
        ("--shape blob", "--shape"),
        ("--pins 2027", "--pins"),
    ],
)
def test_a_bad_setting_gets_one_message_that_names_its_flag(generate, flags, start):
    status, _, message = generate(flags)
    assert status == 2
    assert message.startswith(start)
    assert len(message.splitlines()) == 1


def test_paced_boards_with_given_tiles_are_the_same_on_any_number_of_workers(generate):
    flags = "--difficulty hard --pace paced --given 2 --given-last 0 --count 16 --seed 1 --json"
    alone, together = (generate(f"{flags} --jobs {jobs}")[1] for jobs in (1, 2))
    assert alone == together
    puzzles = puzzles_in(alone)
    assert (len(puzzles[0].given), len(puzzles[-1].given)) == (2, 0)
    assert all(puzzle.pace == "paced" and puzzle.hints for puzzle in puzzles)
