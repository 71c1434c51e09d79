import pytest

from apps.printers.formats import PrintFormat
from apps.printers.trims import Trim
from apps.proofing.preflight.cover import preflight_cover
from tests.proofing.pdfs import GLYPHS, Book, text

PAPERBACK = PrintFormat(trim=Trim(6, 9))
HARDCOVER = PrintFormat("kdp-hardcover", Trim(6, 9))


def faults(content="", format=PAPERBACK, pages=200, made_for=None):
    geometry = format.cover(made_for or pages)
    cover = Book(1, (geometry.width_in, geometry.height_in), text(x=600))
    cover.draw(1, content)
    return [check.name for check in preflight_cover(cover.save(), format, pages).failures]


def spine_text(size, pages=200):
    spine = PAPERBACK.cover(pages).spine
    x = 72 * (spine.left_in + spine.width_in / 2) - size / 3
    return f"BT /F {size} Tf 0 -1 1 0 {x} 500 Tm {GLYPHS} Tj ET"


def test_a_sound_cover_passes_in_color_with_text_on_its_spine():
    assert faults("0 0 1 rg 0 200 999 99 re f " + spine_text(20)) == []


def test_a_cover_made_for_two_pages_fewer_is_stale():
    assert faults(made_for=198) == ["cover-size"]


@pytest.mark.parametrize(
    ("content", "check"),
    [
        (text(x=20), "cover-text-margins"),
        (text(x=600, y=636), "cover-text-margins"),
        (text(x=480), "cover-text-margins"),
        (spine_text(40), "cover-spine-text"),
        ("1 1 0 rg 300 50 20 20 re f", "cover-barcode"),
        (text(size=6), "cover-type-size"),
        ("0.2 w 100 300 m 200 300 l S", "cover-line-width"),
    ],
)
def test_a_planted_fault_fails_its_check(content, check):
    assert faults(content) == [check]


def test_a_thin_book_may_have_no_spine_text():
    assert faults(spine_text(7, 78), pages=78) == ["cover-spine-text"]


def test_a_hardcovers_hinge_is_kept_free_of_text():
    fold_pt = 72 * HARDCOVER.cover(200).front.left_in
    assert faults(text(x=fold_pt + 22), HARDCOVER) == ["cover-text-margins"]
    assert faults(text(x=fold_pt + 30), HARDCOVER) == []
