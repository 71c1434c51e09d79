from decimal import Decimal
from io import BytesIO

import pytest
from pikepdf import Pdf

from apps.pdfread.raster import page_text
from apps.press.assets import Assets
from apps.press.edition import make_edition
from apps.press.planning import plan_edition
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.printers.formats import PrintFormat
from apps.printers.trims import Trim, parse_trim
from apps.refusal import Refusal

PAPERBACK = PrintFormat("lulu-paperback", Trim(6, 9))
COIL = PrintFormat("lulu-coil", Trim(8.5, 11))


def test_the_covers_have_lulus_published_sizes():
    paperback, coil = PAPERBACK.cover(210), COIL.cover(100)
    assert (round(72 * paperback.width_in, 3), 72 * paperback.height_in) == (920.374, 666)
    assert (coil.width_in, coil.height_in, coil.spine_in) == (17.25, 11.25, 0)


def test_spine_text_needs_more_than_80_pages_and_room_between_the_folds():
    assert PAPERBACK.cover(80).spine_safe is None
    assert PAPERBACK.cover(210).spine_safe.width_in == pytest.approx(210 / 444 + 0.06 - 0.25)


def test_the_inside_margin_grows_with_a_paperback_and_is_fixed_for_a_coil():
    gutters = [PAPERBACK.gutter_in(pages) for pages in (60, 61, 150, 151, 400, 600, 601)]
    assert gutters == [0.5, 0.625, 0.625, 1, 1.125, 1.125, 1.25]
    assert (COIL.gutter_in(2), COIL.gutter_in(470)) == (0.875, 0.875)


def test_page_limits_and_costs_follow_the_binding():
    assert [(each.min_pages, each.max_pages) for each in (PAPERBACK, COIL)] == [(32, 800), (2, 470)]
    costs = [each.pricing(100, {}).quotes[0].cost for each in (PAPERBACK, COIL)]
    assert costs == [Decimal("4.31"), Decimal("10.38")]


def test_a_trim_that_only_another_printer_has_is_refused_with_the_nearest():
    with pytest.raises(Refusal) as refused:
        PrintFormat("lulu-coil", Trim(8.25, 11)).check()
    assert refused.value.fix == {"trim": "8.5x11"}


@pytest.mark.parametrize(
    ("typed", "trim"),
    [
        ("A5", Trim(5.83, 8.27)),
        ("148 x 210 mm", Trim(5.83, 8.27)),
        ("15,24cm × 22,86cm", Trim(6, 9)),
        ('5" x 8" (12.7 x 20.32 cm)', Trim(5, 8)),
        ("4.25 x 6.875 in", Trim(4.25, 6.875)),
    ],
)
def test_a_trim_reads_as_printers_spell_it(typed, trim):
    assert parse_trim(typed) == trim


@pytest.mark.parametrize("target", ["lulu-paperback", "lulu-coil"])
def test_a_book_with_bleed_on_four_sides_passes_its_checks(target):
    settings = {"target": target, "trim": "a5", "bleed": True}
    book = {"format": 2, "title": "Flat", "seed": 1, "print": settings}
    plan = plan_edition(check_book(book | {"sections": [{"size": 3, "count": 26}]}), Assets())
    printed = make_edition(plan, lambda: make_puzzles(plan.manuscript), Assets())

    assert printed.report.failures == ()
    with Pdf.open(BytesIO(printed.files["interior.pdf"])) as pdf:
        assert [round(float(side) / 72, 2) for side in pdf.pages[1].MediaBox] == [0, 0, 6.08, 8.52]
    sheet = page_text(printed.files["lulu-sheet.pdf"], 1)
    assert "Lulu" in sheet and "KDP" not in sheet and "kdp-sheet.pdf" not in printed.files
