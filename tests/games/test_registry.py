"""Records name their game, and those of release 1.0.0, which do not, still read."""

import pytest

from apps.games.registry import GAMES, puzzle_from_record


@pytest.mark.parametrize("kind", GAMES)
def test_a_record_reads_back_with_its_kind_and_without(kind):
    game = GAMES[kind]
    puzzle = game.recipes(game.settings(count=1))[0].make(1, 0)
    record = puzzle.to_record()
    assert record["kind"] == kind
    assert puzzle_from_record(record) == puzzle

    del record["kind"]
    assert puzzle_from_record(record) == puzzle
