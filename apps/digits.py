"""Whole numbers as they arrive in forms, addresses and unchecked drafts."""

ID_DIGITS = 18  # Any number this long fits a database's 64-bit column.


def typed_number(text: str, most_digits: int = 9) -> int | None:
    """None for anything but a few plain digits: `int` alone takes signs, spaces and any length."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= most_digits else None
