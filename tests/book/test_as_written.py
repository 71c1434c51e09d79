"""Settings as people and scripts really write them."""

import json
from decimal import Decimal

import pytest

from apps import limits
from apps.press.bookfile import read_book_data
from apps.press.rules import check_book
from apps.refusal import Refusal

BOOK = {"title": "Domino Logic", "sections": [{"count": 5}]}
UNSOLVABLE = "2:000011112222"


def test_null_in_json_leaves_a_setting_at_its_default():
    nulls = {"subtitle": None, "cover": None, "sections": [{"count": 5, "faces": None}]}
    assert check_book(read_book_data(json.dumps(BOOK | nulls).encode())) == check_book(BOOK)


@pytest.mark.parametrize(
    ("key", "written"), [("price_us", "$9.99"), ("price_uk", "£ 9.99"), ("price_eu", "9,99 €")]
)
def test_a_price_may_have_its_sign_and_a_decimal_comma(key, written):
    assert getattr(check_book(BOOK | {"listing": {key: written}}).listing, key) == Decimal("9.99")


@pytest.mark.parametrize("written", ["£9.99", "1,000"])
def test_a_price_in_doubt_is_refused(written):
    with pytest.raises(Refusal, match="not an amount"):
        check_book(BOOK | {"listing": {"price_us": written}})


def test_a_file_name_in_place_of_boards_is_told_from_a_bad_board():
    with pytest.raises(Refusal, match="only `build` reads files"):
        check_book(BOOK | {"sections": [{"boards": "mine.txt"}]})


def test_too_many_boards_are_refused_before_any_is_proved():
    boards = [UNSOLVABLE] * (limits.PUZZLES_PER_BOOK // 2 + 1)
    with pytest.raises(Refusal, match="a book holds at most") as refused:
        check_book(BOOK | {"sections": [{"boards": boards}] * 2})
    assert refused.value.setting == "sections"
    for count in (1, "1"):
        with pytest.raises(Refusal, match="has no tiling"):
            check_book(BOOK | {"sections": [{"boards": boards, "count": count}] * 2})
