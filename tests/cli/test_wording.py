import json

from apps.cli.main import main
from apps.wording.catalog import english


def test_every_sentence_is_one_record_with_its_key_and_text(capsys):
    assert main(["wording", "--language", "EN", "--json"]) == 0

    records = {it["key"]: it for it in map(json.loads, capsys.readouterr().out.splitlines())}

    assert records.keys() == english().sentences.keys()
    assert records["game_name"] == {"key": "game_name", "text": "Domino Logic"}
    assert records["cover_puzzles"]["text"] == "{count} puzzles"
    assert records["cover_puzzles"]["forms"] == ["{count} puzzle", "{count} puzzles"]


def test_the_plain_list_gives_each_key_with_its_sentence(capsys):
    assert main(["wording"]) == 0
    assert "rules_title: How to Play {game_name}" in capsys.readouterr().out.splitlines()


def test_a_language_with_no_catalog_is_refused_with_those_that_have_one(capsys):
    assert main(["wording", "--language", "klingon"]) == 2
    assert "“klingon”. Choose from: de, en" in capsys.readouterr().err
