"""A book's number in its series, and whether its title already gives it."""

import re

from apps.wording.sentences import Wording


def volume_pattern(wording: Wording) -> re.Pattern[str]:
    """Finds "Volume 2" in a title. Its groups are the word and the number."""
    words = _any_of(wording.say("volume_words"))
    counted = _any_of(wording.say("volume_counted_words"))
    return re.compile(rf"\b({words}) (\d{{1,3}})\b(?! (?:{counted}))", re.IGNORECASE)


def volume_line(wording: Wording, volume: int | None, *titles: str) -> str:
    """The volume in words, unless there is none or one of `titles` already says it."""
    if volume is None or volume_pattern(wording).search(" ".join(titles)):
        return ""
    return wording.say("volume", number=volume)


def _any_of(words: str) -> str:
    return "|".join(re.escape(word.strip()) for word in words.split(","))
