"""The `[wording]` table: the publisher's own words, by the key of the sentence they replace."""

import re
from typing import Annotated

from pydantic import AfterValidator

from apps.book.base import PrintedText

# Any space but a no-break one, which keeps two words on one line.
_SPACES = re.compile(r"[^\S\u00a0]+")


def _one_line(text: str) -> str:
    return _SPACES.sub(" ", text)


Replacements = dict[str, Annotated[PrintedText, AfterValidator(_one_line)]]
