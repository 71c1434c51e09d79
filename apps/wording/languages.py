"""The languages that a book can be in, and what their typography needs besides a catalog."""

from dataclasses import dataclass

ENGLISH = "en"


@dataclass(frozen=True)
class Language:
    """`name` is in English, as the studio and a printer's form give it.

    `quotes` open and close a quotation, and then one inside it. `hyphenation` names Pyphen's
    patterns. Where `spaced_marks` holds, a space stands inside quotes and before ? ! : and ;.
    """

    name: str
    quotes: tuple[str, str, str, str]
    hyphenation: str
    spaced_marks: bool = False


LANGUAGES = {
    ENGLISH: Language("English", ("“", "”", "‘", "’"), "en_US"),
    "de": Language("German", ("„", "“", "‚", "‘"), "de_DE"),
    "fr": Language("French", ("«\u00a0", "\u00a0»", "“", "”"), "fr", spaced_marks=True),
    "es": Language("Spanish", ("«", "»", "“", "”"), "es"),
    "it": Language("Italian", ("«", "»", "“", "”"), "it_IT"),
}
