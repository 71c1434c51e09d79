"""The languages that a book can be in, and what their typography needs besides a catalog."""

from dataclasses import dataclass, replace
from functools import cache

from babel import Locale, localedata
from babel.core import get_global

from apps.refusal import Refusal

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

# The scripts that the fonts cover.
_SCRIPTS = ("Latn", "Grek", "Cyrl")


def language_for(code: str) -> Language:
    """One that a publisher adds has English quotation marks in their own text."""
    if code in LANGUAGES:
        return LANGUAGES[code]
    if code not in other_languages():
        raise Refusal(
            f"“{code[:40]}” is not the code of a language that the fonts cover. Choose from "
            f"{', '.join(LANGUAGES)}, or give the two letters of your own translation, such as nl.",
            "language",
        )
    return replace(LANGUAGES[ENGLISH], name=other_languages()[code], hyphenation=code)


@cache
def other_languages() -> dict[str, str]:
    """By code, in the order of their names."""
    names, likely = Locale(ENGLISH).languages, get_global("likely_subtags")
    codes = [
        code
        for code in localedata.locale_identifiers()
        if len(code) == 2 and code not in LANGUAGES and likely[code].split("_")[1] in _SCRIPTS
    ]
    return {code: names[code] for code in sorted(codes, key=lambda code: names[code])}
