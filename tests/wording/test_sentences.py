import pickle
from dataclasses import replace

import pytest

from apps.wording.catalog import english
from apps.wording.volumes import volume_line
from tests.wording.pseudo import disguised, pseudo_wording


def reworded(wording, **sentences):
    return replace(wording, sentences={**wording.sentences, **sentences})


def test_a_count_picks_the_plural_and_is_written_as_the_language_writes_numbers():
    assert english().say("cover_puzzles", 1) == "1 puzzle"
    assert english().say("cover_puzzles", 1200) == "1,200 puzzles"
    russian = reworded(pseudo_wording(), cover_puzzles=("one {count}", "few", "many {count}"))
    said = [russian.say("cover_puzzles", count) for count in (21, 3, 1200)]
    assert said == ["one 21", "few", "many 1\u00a0200"]


def test_a_puzzles_number_has_no_comma():
    assert english().say("puzzle_title", number=1200) == "Puzzle 1200"


@pytest.mark.parametrize(
    ("items", "listed"),
    [
        (["a"], "a"),
        (["a, b", "c"], "a, b and c"),
        (["a", "b", "c"], "a, b and c"),
        (["a, b", "c", "d", "e"], "a, b; c; d; and e"),
    ],
)
def test_a_list_keeps_its_items_apart(items, listed):
    assert english().listed(items) == listed


@pytest.mark.parametrize("key", ["no_such_key", "hint_on_page", "cover_badge"])
def test_a_missing_key_value_or_count_raises(key):
    with pytest.raises(KeyError):
        english().say(key)


def test_the_games_name_is_said_in_one_place():
    assert reworded(english(), game_name=("Dominosa",)).say("rules_title") == "How to Play Dominosa"
    for name in ("game_name", "solitaire_name"):
        said = english().say(name)
        assert [key for key, forms in english().sentences.items() if said in str(forms)] == [name]


def test_a_value_is_printed_as_it_is():
    assert english().say("also_by_title", author="{game_name}") == "Also by {game_name}"


def test_a_wording_survives_pickling_and_keys_a_cache_by_its_sentences():
    english().say("cover_puzzles", 2)
    cache = {english(): "kept"}
    assert cache[pickle.loads(pickle.dumps(english()))] == "kept"
    assert reworded(english(), game_name=("Dominosa",)) not in cache


@pytest.mark.parametrize(
    ("title", "line"),
    [("Tiles", "Volume 2"), ("Tiles, Vol. 2", ""), ("Book 2", ""), ("Book 99 Puzzles", "Volume 2")],
)
def test_a_volume_is_not_said_twice_in_any_language(title, line):
    assert volume_line(english(), 2, title) == line
    assert volume_line(pseudo_wording(), 2, disguised(title)) == disguised(line)
