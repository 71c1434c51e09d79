"""The gettext catalogs, one for each language. They are read as they are, never compiled."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from apps.refusal import Refusal
from apps.wording.languages import ENGLISH
from apps.wording.sentences import Wording

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

CATALOGS = Path(__file__).with_name("catalogs")


def languages() -> list[str]:
    return sorted(path.stem for path in CATALOGS.glob("*.po"))


@cache
def load_wording(language: str) -> Wording:
    # Babel's reader brings dates and email headers with it, which most commands never need.
    from babel.messages.pofile import read_po

    if language not in languages():
        raise Refusal(
            f"There is no wording in “{language[:40]}”. Choose from: {', '.join(languages())}.",
            "language",
        )
    with (CATALOGS / f"{language}.po").open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    return Wording(language, str(catalog.locale), catalog.plural_expr, sentences_in(catalog))


def sentences_in(catalog: "Catalog") -> dict[str, tuple[str, ...]]:
    sentences: dict[str, tuple[str, ...]] = {}
    for message in catalog:
        key = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else message.string
        # The header has no key. A sentence left empty, or marked as unfinished, is a missing one.
        if key and forms and all(forms) and not message.fuzzy:
            sentences[key] = tuple(forms)
    return sentences


def english() -> Wording:
    return load_wording(ENGLISH)
