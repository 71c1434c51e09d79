import pytest

from apps.digits import typed_number


def test_plain_digits_are_read_up_to_the_bound():
    assert [typed_number(text, 3) for text in ("0", "007", "999", "1000")] == [0, 7, 999, None]


@pytest.mark.parametrize("text", ["", "-1", "+1", " 1", "1_0", "1.0", "²", "٣", "9" * 5000])
def test_anything_else_is_no_number(text):
    assert typed_number(text) is None
