"""Whole numbers as they arrive in forms, addresses and unchecked drafts."""

import re

ID_DIGITS = 18  # Any number this long fits a database's 64-bit column.
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3})*")


def typed_number(text: str, most_digits: int = 9) -> int | None:
    """None for anything but a few plain digits: `int` alone takes signs, spaces and any length."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= most_digits else None


def written_number(text: str, most_digits: int = 9) -> int | None:
    """A whole number as people write one: 1000, or 1,000, 1.000 or 1 000."""
    text = text.strip()
    if grouped := _IN_THOUSANDS.fullmatch(text):
        text = text.replace(grouped[1], "")
    return typed_number(text, most_digits)
