"""Where a word that is wider than its line may be divided."""

import re
from functools import cache, lru_cache

from pyphen import Pyphen

from apps.book.typed import ADDRESS
from apps.wording.languages import LANGUAGES

_LETTERS = re.compile(r"[^\W\d_]+")
_JOINT = re.compile(r"[-–—/\u00a0](?=\w)")
_JOINT_OF_AN_ADDRESS = re.compile(r"[-/.@_?&=](?=\w)")


@lru_cache(maxsize=500)
def divisions(word: str, language: str) -> tuple[tuple[int, str], ...]:
    """Each place, as a number of characters, with what ends the line there. The last comes first.

    An address gets no hyphen, since a reader would type it.
    """
    if ADDRESS.search(word):
        places = {joint.end(): "" for joint in _JOINT_OF_AN_ADDRESS.finditer(word)}
    else:
        places = {joint.end(): "" for joint in _JOINT.finditer(word)}
        for letters in _LETTERS.finditer(word):
            syllables = _patterns(language).positions(letters[0])
            places |= {letters.start() + place: "-" for place in syllables}
    return tuple(sorted(places.items(), reverse=True))


@cache
def _patterns(language: str) -> Pyphen:
    return Pyphen(lang=LANGUAGES[language].hyphenation)
