"""A book's number in its series, and whether its title already gives it."""

import re

from apps.wording.sentences import Wording

# "Book 2" is a volume, but "Puzzle Book 100 Easy Puzzles" is not.
_HIGHEST_GUESS = 9


def names_volume(wording: Wording, title: str, volume: int) -> bool:
    return any(int(found["number"]) == volume for found in _pattern(wording).finditer(title))


def volume_line(wording: Wording, volume: int | None, *titles: str) -> str:
    """The volume in words, unless there is none or one of `titles` already says it."""
    if volume is None or any(names_volume(wording, title, volume) for title in titles):
        return ""
    return wording.say("volume", number=volume)


def written_volume(wording: Wording, *titles: str) -> int | None:
    """The number that the titles give a book whose volume is not set, if they plainly give one."""
    for found in _pattern(wording).finditer("\n".join(titles)):
        number = int(found["number"])
        is_outright = wording.say("volume", number=number).casefold() == found[0].casefold()
        if number and (is_outright or number <= _HIGHEST_GUESS):
            return number
    return None


def renumbered(wording: Wording, title: str, old: int, new: int) -> str:
    """Only the book's own number changes. Any other in its title means something else."""

    def change(found: re.Match[str]) -> str:
        return f"{found['word']}{new}" if int(found["number"]) == old else found[0]

    return _pattern(wording).sub(change, title)


def unnumbered(wording: Wording, title: str, volume: int) -> str:
    """The title without its volume, and without the punctuation that set the volume off."""
    for found in _pattern(wording).finditer(title):
        if int(found["number"]) == volume:
            before, after = title[: found.start()].rstrip(" ,:-–—("), title[found.end() :]
            return (before + after.removeprefix(")")).strip(" ,:-–—")
    return title


def _pattern(wording: Wording) -> re.Pattern[str]:
    """Finds "Volume 2", "Vol.2" or "Book #2"."""
    words = _any_of(wording.say("volume_words"))
    counted = _any_of(wording.say("volume_counted_words"))
    return re.compile(
        rf"\b(?P<word>(?:{words}) ?#?)(?P<number>\d{{1,3}})\b(?![.,]\d| (?:{counted}))",
        re.IGNORECASE,
    )


def _any_of(words: str) -> str:
    return "|".join(re.escape(word.strip()) for word in words.split(","))
