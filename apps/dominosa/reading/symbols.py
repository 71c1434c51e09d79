"""What one cell of a file says: a face in some alphabet, a hole, or a stray mark."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from string import ascii_uppercase

HOLE = ""
_HOLES = {".", "..", "-", "--", "_", "__", "*", "#", "##", "·", "•", "–", "—", "−", "■", "█", "□"}
_HOLES |= {"-1", "NULL", "NONE", "NIL", "NA", "N/A", "NAN"}
_NUMBER = re.compile(r"\+?0*(\d{1,9})(?:[.,]0+)?", re.ASCII)
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = tuple(tens + ones or "N" for tens in ("", "X", "XX", "XXX") for ones in _ONES)


class Alphabet(Enum):
    FROM_ZERO = auto()
    FROM_ONE = auto()
    LETTERS = auto()
    DIGITS_THEN_LETTERS = auto()
    ROMAN = auto()
    ROMAN_FROM_ONE = auto()

    def names(self, size: int) -> tuple[str, ...]:
        """How faces 0 to `size` are spelled; fewer than that if the alphabet runs out."""
        return _names(self, size)


@lru_cache(maxsize=512)
def _names(alphabet: Alphabet, size: int) -> tuple[str, ...]:
    spellings: dict[Alphabet, Sequence[str]] = {
        Alphabet.FROM_ZERO: [str(face) for face in range(size + 1)],
        Alphabet.FROM_ONE: [str(face + 1) for face in range(size + 1)],
        Alphabet.LETTERS: ascii_uppercase,
        Alphabet.DIGITS_THEN_LETTERS: "0123456789" + ascii_uppercase,
        Alphabet.ROMAN: _ROMAN,
        Alphabet.ROMAN_FROM_ONE: _ROMAN[1:],
    }
    return tuple(spellings[alphabet][: size + 1])


@lru_cache(maxsize=4096)
def symbol(field: str) -> str:
    """One spelling for each thing a field can say: "04", "4.0" and "'4" are all "4"."""
    text = field.strip()
    text = text.strip("\"'`“”‘’=*[]() ") or text.strip("\"'`“”‘’ ")
    if text.upper() in _HOLES:
        return HOLE
    if number := _NUMBER.fullmatch(text):
        return number[1]
    return text.upper() if is_face(text.upper()) else text


def is_face(text: str) -> bool:
    if text.isdigit():
        return text.isascii() and len(text) <= 2
    return (len(text) == 1 and "A" <= text <= "Z") or text in _ROMAN


def best_alphabet(counts: Counter[str], size: int) -> tuple[int, Alphabet]:
    """The alphabet that fits best, after how many cells would have to change to make a full set."""
    best = (counts.total() + 1, Alphabet.FROM_ZERO)
    for alphabet in Alphabet:
        fitting = sum(min(counts[name], size + 2) for name in alphabet.names(size))
        if (misfit := counts.total() - fitting) < best[0]:
            best = (misfit, alphabet)
        if not misfit:
            break
    return best


def counts_up(symbols: Sequence[str]) -> bool:
    """Whether these are row or column labels: 0 1 2, 1 2 3 or A B C, either way round."""
    labels = tuple(symbols)
    return len(labels) > 1 and any(
        alphabet.names(len(labels) - 1) in (labels, labels[::-1])
        for alphabet in (Alphabet.FROM_ZERO, Alphabet.FROM_ONE, Alphabet.LETTERS)
    )
