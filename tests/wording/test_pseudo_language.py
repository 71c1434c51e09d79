"""Books in a made-up language show any word that is printed without the wording."""

import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from pikepdf import Pdf

from apps.covers.render import render_cover
from apps.games.registry import GAMES
from apps.pdfread.raster import page_text
from apps.press.manuscripts import manuscript_of
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.proofing.readback import check_interior
from apps.typesetting.images.export import write_images
from apps.typesetting.interior import render_interior
from apps.typesetting.plan.draft import draft_plan
from tests.wording.pseudo import disguised, pseudo_wording

# Faces that are letters or Roman numerals are the same in every language.
FACES = re.compile(r"[A-P]|[IVX]+")
BOOK = {"title": "Домино", "author": "Пресса", "seed": 3, "volume": 2, "mixed_sizes": True}


def boards(level, faces, size=3, **settings):
    return {"difficulty": level, "faces": faces, "size": size, "count": 2, **settings}


def deals(variant, faces, count=1, **settings):
    return {
        "kind": "domino-solitaire",
        "variant": variant,
        "faces": faces,
        "count": count,
    } | settings


BOOKS = {
    "every level": {
        "theme": "classic",
        "isbn": "9780306406157",
        "print": {"trim": "8.5x11"},
        "cover": {"design": "board"},
        "answers": {"hints": True},
        "matter": {"introduction": "Слово", "about": "Слово", "also_by": "Слово"},
        "sections": [
            boards("trivial", "numbers", write_in=["name", "date", "time"]),
            boards("basic", "roman", 6, shape="frame"),
            boards("hard", "letters"),
            boards("extreme", "shapes"),
            boards("ambiguous", "images", answers_per_page=1),
            deals("standard", "pips", 3, score_sheets=1),
        ],
    },
    "large print": {
        "theme": "playful",
        "print": {"trim": "8.5x11", "large_print": True},
        "cover": {"design": "scatter"},
        "sections": [deals("draw-five", "numbers"), deals("branching", "images")],
    },
    "digital": {
        "theme": "modern",
        "print": {"target": "digital", "trim": "8.5x11"},
        "answers": {"hints": True, "placement": "after-section"},
        "export": {"formats": ["svg"]},
        "sections": [boards("ambiguous", "pips"), deals("double-nine", "numbers")],
    },
}


def english_in(text):
    return {word for word in re.findall("[A-Za-z]+", text) if not FACES.fullmatch(word)}


def text_of(pdf):
    with Pdf.open(BytesIO(pdf)) as document:
        pages = [page_text(pdf, number + 1) for number in range(len(document.pages))]
        bookmarks = document.open_outline().root
        titles = [item.title for parent in bookmarks for item in (parent, *parent.children)]
    return " ".join(pages + titles)


@pytest.fixture(scope="module")
def books():
    made = {}
    for name, settings in BOOKS.items():
        manuscript = replace(manuscript_of(check_book(BOOK | settings)), wording=pseudo_wording())
        plan, puzzles = draft_plan(manuscript, {}), make_puzzles(manuscript)
        made[name] = plan, puzzles, render_interior(plan, puzzles)
    return made


@pytest.mark.parametrize("name", BOOKS)
def test_no_english_is_left_in_the_interior(books, name):
    text = text_of(books[name][2])
    assert disguised("Contents") in text
    assert english_in(text) == set()


@pytest.mark.parametrize("name", ["every level", "large print"])
def test_no_english_is_left_on_the_cover(books, name):
    plan, puzzles, _ = books[name]
    text = text_of(render_cover(plan, puzzles, None))
    assert disguised("proved") in text
    assert english_in(text) == set()


@pytest.mark.parametrize("name", BOOKS)
def test_the_book_reads_back_in_its_own_words(books, name):
    plan, puzzles, pdf = books[name]
    checks = check_interior(pdf, plan, puzzles, GAMES).checks
    read_back = [check for check in checks if check.name.startswith("read-back")]
    assert len(read_back) >= 6
    assert [check for check in read_back if not check.ok] == []


def test_read_back_finds_captions_that_are_in_another_wording(books):
    plan, puzzles, pdf = books["digital"]
    in_english = draft_plan(manuscript_of(plan.spec), {})
    failures = check_interior(pdf, replace(plan, design=in_english.design), puzzles, GAMES).failures
    assert {"read-back-levels", "read-back-references"} <= {check.name for check in failures}


def test_no_english_is_left_in_an_exports_captions_or_terms(books):
    plan, puzzles, _ = books["digital"]
    out = BytesIO()
    write_images(plan, puzzles, plan.spec.export, out)
    with ZipFile(out) as files:
        assert english_in(files.read("terms-of-use.txt").decode()) == set()
        assert disguised("Answer to Puzzle 1") in files.read("svg/answer-001-01.svg").decode()
        assert (
            disguised("Find Them All,Domino Logic,Find Them All")
            in files.read("index.csv").decode()
        )
