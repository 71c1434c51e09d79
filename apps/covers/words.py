"""A title as words: the lines that the publisher has chosen, and the big word among them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from apps.book.spec import BookSpec


def spells(lines: Sequence[str], title: str) -> bool:
    """Capitals may differ, so that a cover can shout a word that the listing does not."""
    return " ".join(lines).casefold() == title.casefold()


def place_of(phrase: str, title: str) -> range | None:
    """Which of the title's words are the phrase, whatever their capitals and punctuation."""
    wanted, words = _bare(phrase), _bare(title)
    for start in range(len(words)):
        if words[start : start + len(wanted)] == wanted:
            return range(start, start + len(wanted))
    return None


def title_parts(spec: BookSpec) -> tuple[list[str], int | None]:
    """The title, cut at each chosen break and around the big word; and which part that word is."""
    lines = spec.cover.title_lines or (spec.title,)
    words = " ".join(lines).split()
    cuts = {0, *accumulate(len(line.split()) for line in lines)}
    big = place_of(spec.cover.big_word, spec.title) if spec.cover.big_word else None
    if big:
        cuts = (cuts - set(big)) | {big.start, big.stop}
    ordered = sorted(cuts)
    parts = [" ".join(words[start:stop]) for start, stop in pairwise(ordered)]
    return parts, ordered.index(big.start) if big else None


def _bare(text: str) -> list[str]:
    return ["".join(filter(str.isalnum, word)) or word for word in text.casefold().split()]
