"""A publisher's own catalog: corrections to one of our languages, or all of another."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from io import BytesIO, StringIO
from typing import TYPE_CHECKING

from apps.refusal import Refusal
from apps.wording.catalog import CATALOGS, english, load_wording, sentences_in
from apps.wording.languages import ENGLISH, LANGUAGES, language_for
from apps.wording.sentences import Wording

# Babel's reader brings dates and email headers with it, which most commands never need.
if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

Sentences = Mapping[str, tuple[str, ...]]


@lru_cache(maxsize=16)
def wording_in(language: str, translation: str) -> Wording:
    """`translation` is the text of a PO file, or nothing. In a new language it stands alone."""
    if not translation:
        return load_wording(language)
    ours = _ours(language)
    return replace(ours, sentences={**ours.sentences, **own_sentences(language, translation)})


def own_sentences(language: str, translation: str) -> Sentences:
    """Those that differ from ours. One that a translation tool marks as unfinished is left out."""
    catalog = _read(translation)
    if (found := _language_of(catalog)) != language:
        raise Refusal(
            f"This wording is in {language_for(found).name}, and the book is in "
            f"{language_for(language).name}."
        )
    ours = _ours(language).sentences
    return {key: forms for key, forms in sentences_in(catalog).items() if forms != ours.get(key)}


def language_of_file(translation: str) -> str:
    return _language_of(_read(translation))


def missing_keys(wording: Wording) -> list[str]:
    return [key for key in english().sentences if key not in wording.sentences]


def forms_in(language: str) -> int:
    """How many forms a sentence with a count has."""
    return _empty(language).num_plurals


def po_text(language: str, sentences: Sentences) -> str:
    """Just these sentences, to store."""
    catalog = _empty(language)
    for key, forms in sentences.items():
        if len(forms) == 1:
            catalog.add(key, forms[0])
        else:
            catalog.add((key, key), forms)
    return _written(catalog)


def po_to_edit(language: str, translation: str) -> str:
    """Every sentence, with the English beside it. Those not yet written are empty."""
    wording = wording_in(language, translation) if translation else _ours(language)
    catalog = _empty(language)
    for message in _read((CATALOGS / f"{ENGLISH}.po").read_text(encoding="utf-8")):
        key = message.id if isinstance(message.id, str) else message.id[0]
        if not key:
            continue
        notes = [f"English: {form}" for form in english().sentences[key]] + message.auto_comments
        forms = wording.sentences.get(key, ("",))
        if message.pluralizable:
            plural = forms * catalog.num_plurals if len(forms) == 1 else forms
            catalog.add(message.id, plural, auto_comments=notes)
        else:
            catalog.add(key, forms[0], auto_comments=notes)
    return _written(catalog)


def _ours(language: str) -> Wording:
    if language in LANGUAGES:
        return load_wording(language)
    return Wording(language, language, _empty(language).plural_expr, {})


def _empty(language: str) -> "Catalog":
    from babel.messages.catalog import Catalog

    language_for(language)
    return Catalog(language, project="Dominopress", header_comment="", fuzzy=False)


def _read(text: str) -> "Catalog":
    from babel.messages.pofile import read_po

    try:
        return read_po(StringIO(text), abort_invalid=True)
    # Babel raises whatever the line at fault leads to.
    except Exception:
        raise Refusal(
            "This cannot be read as a PO file. Download the wording again, and save it from your "
            "translation tool as .po, not .mo."
        ) from None


def _language_of(catalog: "Catalog") -> str:
    if catalog.locale is None:
        raise Refusal(
            "This file does not say which language it is in. Set its language in your "
            "translation tool, and save it again."
        )
    return catalog.locale.language


def _written(catalog: "Catalog") -> str:
    from babel.messages.pofile import write_po

    write_po(out := BytesIO(), catalog, width=100)
    lines = out.getvalue().decode().splitlines(keepends=True)
    # Without its date, the same sentences are always the same text.
    return "".join(line for line in lines if not line.startswith('"POT-Creation-Date'))
