import json

import pytest

from apps.cli.main import main
from apps.solitaire.challenge import Challenge
from apps.solitaire.game import replay


def dealt(capsys, options):
    assert main(["solitaire", *options.split()]) == 0
    return capsys.readouterr().out


def test_a_seed_gives_the_same_winnable_deals_on_any_number_of_cores(capsys):
    options = "--variant draw-five --count 3 --seed 9 --json --jobs"
    printed = dealt(capsys, f"{options} 1")
    assert dealt(capsys, f"{options} 2") == printed
    records = [json.loads(line) for line in printed.splitlines()]
    assert [record["grade"] for record in records] == ["easy", "medium", "hard"]
    for record in records:
        assert (record["variant"], len(record["hand"]), len(record["line"])) == ("draw-five", 5, 27)
        assert record["grading"] == "doubles-first"
        challenge = Challenge.from_record(record)
        assert replay(challenge.deal, challenge.line).won


def test_a_grade_can_be_asked_for_and_is_printed_for_people(capsys):
    printed = dealt(capsys, "--count 2 --seed 9 --grade Hard --jobs 1")
    assert printed.count("Standard, Hard") == printed.count("Winning line") == 2


@pytest.mark.parametrize(
    ("option", "value", "way_out"),
    [
        ("--variant", "spider", "double-nine"),
        ("--grade", "basic", "medium"),
        ("--count", "0", "from 1"),
    ],
)
def test_a_bad_option_is_refused_with_the_way_out(capsys, option, value, way_out):
    assert main(["solitaire", option, value]) == 2
    message = capsys.readouterr().err
    assert option in message
    assert way_out in message
