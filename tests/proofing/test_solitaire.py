"""Solitaire books, read back whole and with a fault planted."""

from dataclasses import replace

import pytest

from apps.figures.faces.registry import FACE_STYLES
from apps.games.registry import GAMES
from apps.proofing.readback import check_interior
from apps.solitaire.variants import Grade, Variant
from tests.proofing.books import change_first, make_book
from tests.proofing.reports import check_named

A_FACE = r"<[0-9a-f]+> Tj"


def section(variant, **settings):
    return {"kind": "domino-solitaire", "variant": variant, "count": 1} | settings


@pytest.fixture(scope="module")
def book():
    return make_book(section("standard"), section("branching"))


def reprinted(book, index, **changes):
    """The book's PDF, with one challenge printed wrongly."""
    wrong = [replace(it, **changes) if at == index else it for at, it in enumerate(book.puzzles)]
    return replace(book, puzzles=wrong).pdf


def test_every_variant_and_face_style_reads_back_and_passes_preflight():
    variants = [*Variant, Variant.BRANCHING, Variant.DOUBLE_NINE]
    sections = [
        section(variant.value, faces=faces, grade="hard", score_sheets=1)
        for variant, faces in zip(variants, FACE_STYLES, strict=False)
    ]
    made = make_book(*sections, print={"trim": "8x10"}, matter={})
    report = check_interior(made.pdf, made.plan, made.puzzles, GAMES)
    assert report.failures == ()
    assert "Every solitaire deal can be won" in check_named(report, "read-back-solutions").message


def test_a_changed_face_in_the_deal_is_caught(book):
    page = book.plan.places[0].page
    faults = book.faults(book.edited(page, change_first("Hand", A_FACE)))
    assert "is not one whole set" in faults["puzzles"].message
    assert faults["puzzles"].pages == (page,)


def test_a_boneyard_printed_out_of_order_is_caught(book):
    deal = book.puzzles[0].deal
    faults = book.faults(reprinted(book, 0, deal=replace(deal, boneyard=deal.boneyard[::-1])))
    assert "not the one that was made" in faults["puzzles"].message
    assert "breaks the rules" in faults["answers"].message


@pytest.mark.parametrize("index", [0, 1])
def test_a_changed_face_in_the_answer_is_caught(book, index):
    page = book.plan.places[index].answer_page

    def edit(content):
        cut = content.index("/Turn BMC", content.rindex("/Turn BMC") // 2)
        return content[:cut] + change_first("Faces", A_FACE)(content[cut:])

    assert set(book.faults(book.edited(page, edit))) == {"answers"}


@pytest.mark.parametrize("index", [0, 1])
def test_an_answer_that_stops_short_is_caught(book, index):
    faults = book.faults(reprinted(book, index, line=book.puzzles[index].line[:-1]))
    assert "stops after 27 of 28 tiles" in faults["answers"].message


def test_a_grade_that_the_deal_does_not_earn_is_caught(book):
    hard = make_book(section("standard", grade="hard"))
    mislabeled = [replace(book.puzzles[0], grade=Grade.HARD)]
    faults = replace(hard, puzzles=mislabeled).faults()
    assert set(faults) == {"levels"}
    assert "“Easy”, is not printed" in faults["levels"].message
