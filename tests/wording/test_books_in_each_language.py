"""One mixed book, with hints and lessons, made from start to finish in every language."""

import re
from io import BytesIO

import pytest
from pikepdf import Pdf

from apps.pdfread.raster import page_text
from apps.press import names
from apps.press.assets import Assets
from apps.press.edition import make_edition
from apps.press.manuscripts import draft_of, manuscript_of
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.wording.catalog import languages, load_wording
from apps.wording.languages import LANGUAGES

pytestmark = pytest.mark.slow

BOOK = {
    "format": 2,
    "title": 'Domino "Mix"',
    "author": "Domino",
    "seed": 3,
    "volume": 2,
    "mixed_sizes": True,
    "print": {"trim": "8.5x11", "large_print": True},
    "answers": {"hints": True},
    "sections": [
        {"difficulty": "basic", "size": 4, "count": 2, "faces": "images"},
        {"difficulty": "extreme", "size": 5, "count": 2},
        {"kind": "domino-solitaire", "count": 2},
    ],
}
ENGLISH_WORDS = re.compile(r"\b(the|and|of|with|each|row|column|hints?|answers?|puzzles?)\b", re.I)


def read(pdf):
    with Pdf.open(BytesIO(pdf)) as document:
        pages = [page_text(pdf, number + 1) for number in range(len(document.pages))]
        return " ".join(" ".join(pages).split()), str(document.Root.get("/Lang"))


@pytest.fixture(scope="module")
def puzzles():
    return make_puzzles(manuscript_of(check_book(BOOK)))


@pytest.mark.parametrize("language", languages())
def test_a_mixed_book_passes_its_checks_in_its_own_words(puzzles, language):
    plan = draft_of(check_book(BOOK | {"language": language}), Assets())

    edition = make_edition(plan, lambda: puzzles, Assets())

    assert list(edition.report.failures) == []
    assert sum(check.name.startswith("read-back") for check in edition.report.checks) >= 6
    interior, interior_language = read(edition.files[names.INTERIOR])
    cover, cover_language = read(edition.files[names.COVER])
    assert (interior_language, cover_language) == (language, language)
    say = load_wording(language).untied.say
    for key in ("tactics_title", "tactic_chain", "hints_title", "solitaire_rules_title"):
        assert say(key) in interior
    assert bool(ENGLISH_WORDS.findall(interior + cover)) == (language == "en")
    sheet, _ = read(edition.files[plan.format.printer.sheet_file])
    assert [code for code, each in LANGUAGES.items() if each.name in sheet.split()] == [language]
