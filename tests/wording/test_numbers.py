"""Numbers are written as each language writes them, in characters that the fonts have."""

import pytest

from apps.figures.fonts import missing_characters
from apps.wording.catalog import load_wording


@pytest.mark.parametrize(
    ("language", "written"), [("en", "12,000.5"), ("fr", "12\u00a0000,5"), ("it", "12.000,5")]
)
def test_thousands_are_parted_by_a_mark_that_every_font_has(language, written):
    number = load_wording(language).number(12_000.5, decimals=1)
    assert number == written
    assert missing_characters(number) == []
