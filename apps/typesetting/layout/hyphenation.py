"""Where a word that is wider than its line may be divided."""

import re
from functools import cache, lru_cache

from pyphen import Pyphen, language_fallback

from apps.book.typed import ADDRESS
from apps.wording.languages import language_for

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
        patterns = _patterns(language)
        for letters in _LETTERS.finditer(word):
            syllables = patterns.positions(letters[0]) if patterns else ()
            places |= {letters.start() + place: "-" for place in syllables}
    return tuple(sorted(places.items(), reverse=True))


@cache
def _patterns(language: str) -> Pyphen | None:
    """Pyphen has none for some of the languages that a publisher may add."""
    known = language_fallback(language_for(language).hyphenation)
    return Pyphen(lang=known) if known else None
