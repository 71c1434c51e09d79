import pytest

from apps.games.spec import revise
from apps.press.comparing import described
from apps.press.rules import check_book

BOOK = {"title": "Domino Logic", "sections": [{"count": 5}, {"count": 6}]}


@pytest.mark.parametrize(
    ("changes", "labels"),
    [
        ({}, []),
        ({"volume": 2, "cover.colors": "sky"}, ["Cover: Colors", "Volume"]),
        ({"answers.placement": "none"}, ["Answers"]),
        ({"sections.1.count": 7}, ["Section 2: Puzzles"]),
        ({"sections": [{"count": 5}]}, ["Sections"]),
        (
            {"sections": [{"count": 5}, {"kind": "domino-solitaire", "count": 6}]},
            ["Section 2: Game"],
        ),
    ],
)
def test_what_differs_is_named_as_the_form_names_it_whichever_book_comes_first(changes, labels):
    one = check_book(BOOK)
    other = revise(one, changes)
    assert sorted(described(one.to_data(), other.to_data())) == labels
    assert sorted(described(other.to_data(), one.to_data())) == labels
