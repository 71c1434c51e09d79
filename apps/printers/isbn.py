"""A book's own ISBN."""

import re

from stdnum import isbn
from stdnum.exceptions import InvalidChecksum, InvalidLength, ValidationError

from apps.refusal import Refusal

_ISBN_PREFIX = re.compile(r"^\s*ISBN(?:[- ]?1[03](?=[:\s]))?\s*:?\s*", re.IGNORECASE)


def check_isbn(text: str) -> str:
    """The ISBN as a book prints it: 13 digits, hyphenated. No ISBN stays empty."""
    if not text.strip():
        return ""
    try:
        return str(isbn.format(isbn.validate(_ISBN_PREFIX.sub("", text), convert=True)))
    except InvalidChecksum:
        cause = "its last digit does not match the others, so one of them is mistyped"
    except InvalidLength:
        cause = "an ISBN has 13 digits (10 if it is an old one)"
    except (ValidationError, ValueError):
        cause = "an ISBN is 13 digits that start with 978 or 979"
    raise Refusal(
        f"“{text.strip()[:40]}” is not an ISBN: {cause}. Copy it again, or leave it empty.", "isbn"
    )
