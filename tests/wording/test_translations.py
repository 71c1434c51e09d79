"""Every language that a book can ask for has every sentence, and prints by its own rules."""

import re
from string import Formatter

import pytest

from apps.books.services.series import series_name, titles_for
from apps.figures.fonts import missing_characters
from apps.games.spec import parse_spec
from apps.press.assets import Assets
from apps.press.manuscripts import draft_of
from apps.press.rules import check_book
from apps.proofing.titles import untruths
from apps.refusal import Refusal
from apps.wording.catalog import english, languages, load_wording
from apps.wording.languages import LANGUAGES

TRANSLATIONS = [language for language in languages() if language != "en"]
BOOK = {"format": 2, "title": "Domino", "sections": [{"count": 4, "size": 3}]}


def placeholders(text):
    """A count may be in digits or in words, and any sentence may name a game."""
    names = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    counts = {"count_in_words": "count", "Count_in_words": "count"}
    return {counts.get(name, name) for name in names} - {"game_name", "solitaire_name"}


def test_the_languages_offered_are_those_that_have_a_catalog():
    assert sorted(LANGUAGES) == languages()


def test_another_language_is_refused():
    with pytest.raises(Refusal, match=r"no wording in Dutch.*en, de, fr, es, it"):
        check_book(BOOK | {"language": "nl"})


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_catalog_has_every_key_and_no_other(language):
    assert load_wording(language).sentences.keys() ^ english().sentences.keys() == set()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_sentence_has_the_placeholders_plurals_and_bold_of_the_english(language):
    wrong = []
    for key, forms in load_wording(language).sentences.items():
        originals = english().sentences[key]
        if len(forms) != len(originals):
            wrong.append(key)
        for form, original in zip(forms, originals, strict=False):
            same_values = placeholders(form) == placeholders(original)
            if not same_values or form.count("**") != original.count("**"):
                wrong.append(key)
    assert wrong == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_fonts_print_a_catalog_and_its_quotes_are_curled(language):
    text = " ".join(" ".join(forms) for forms in load_wording(language).sentences.values())
    assert missing_characters(text) == []
    assert re.findall(r"\S*['\"]\S*", text) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_two_faces_of_a_kind_share_a_name(language):
    for prefix in ("shape_", "picture_"):
        sentences = load_wording(language).sentences
        names = [forms for key, forms in sentences.items() if key.startswith(prefix)]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", 'The "Big" Book', "The “Big” Book"),
        ("DE", 'So geht\'s "leicht"', "So geht’s „leicht“"),
        ("fr", 'L\'art du "domino" !', "L’art du «\u00a0domino\u00a0»\u00a0!"),
        ("es", 'El "gran" libro', "El «gran» libro"),
        ("it", 'L\'arte del "domino"', "L’arte del «domino»"),
    ],
)
def test_titles_take_the_quotes_of_the_books_language_and_keep_them(language, typed, printed):
    sections = [{"count": 4, "title": typed}]
    spec = parse_spec(BOOK | {"language": language, "title": typed, "sections": sections})
    assert (spec.title, spec.sections[0].title) == (printed, printed)
    assert parse_spec(spec.to_data()) == spec


def test_a_german_series_is_numbered_by_its_own_word():
    spec = parse_spec(BOOK | {"language": "de", "title": "Domino-Rätsel, Band 2"})
    assert titles_for(spec, 3).title == "Domino-Rätsel, Band 3"
    assert series_name(spec) == "Domino-Rätsel"


def test_a_german_title_is_held_to_its_promises():
    book = BOOK | {"language": "de", "title": "100 knifflige Dominorätsel in Großdruck"}
    assert [each.fix for each in untruths(draft_of(check_book(book), Assets()))] == [
        {"title": "4 knifflige Dominorätsel in Großdruck"},
        {"print.large_print": True},
    ]
