"""What layout raises when something cannot be set legibly. The planner finds the way out."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf


class Misfit(Exception):
    """`cause` is a sentence for the publisher, and `setting` the path of the setting at fault.

    `without` holds changes that would do away with the part that does not fit. A misfit in a
    section's slots gives that `section`, and the `step` of its layout that it came at.
    """

    def __init__(
        self,
        cause: str,
        setting: str = "print.trim",
        without: Mapping[str, object] | None = None,
        section: int | None = None,
        step: int = 0,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.setting = setting
        self.without = without or {}
        self.section = section
        # Sections are laid out in order, and then the other pages.
        self.stage = (inf if section is None else section, step)


@dataclass(frozen=True)
class Remedy:
    """Changes that may mend a misfit, and what they do as words that can follow "or"."""

    words: str
    changes: Mapping[str, object]
    more_words: tuple[str, ...] = ()

    def __add__(self, other: "Remedy") -> "Remedy":
        more_words = (*self.more_words, other.words, *other.more_words)
        return Remedy(self.words, {**self.changes, **other.changes}, more_words)
