import pytest

from apps.printers.formats import PrintFormat
from apps.printers.order import Ink, Paper
from apps.printers.registry import BINDINGS
from apps.printers.stores import Market
from apps.printers.trims import Trim, parse_trim
from apps.refusal import Refusal


def book(trim="6x9", target="kdp-paperback", ink="black", paper="white", bleed=False):
    return PrintFormat(target, parse_trim(trim), Ink(ink), Paper(paper), bleed)


@pytest.mark.parametrize("text", ["8.5x11", "Letter", " 8,5 × 11 in", '8.5" X 11"', "8.50 by 11"])
def test_a_trim_is_read_however_it_is_typed(text):
    assert parse_trim(text) == Trim(8.5, 11)


@pytest.mark.parametrize("text", ["", "big", "6x", "6x9x1", "nanxnan", "-6x9"])
def test_what_is_not_a_trim_is_refused(text):
    with pytest.raises(Refusal, match="as in 6x9"):
        parse_trim(text)


def test_there_are_sixteen_paperback_trims_and_five_hardcover_ones():
    assert (len(BINDINGS["kdp-paperback"].trims), len(BINDINGS["kdp-hardcover"].trims)) == (16, 5)


@pytest.mark.parametrize(
    ("format", "least", "most"),
    [
        (book("6x9"), 24, 828),
        (book("8x10", paper="cream"), 24, 776),
        (book("8.25x6", paper="groundwood"), 24, 784),
        (book("letter", paper="cream"), 24, 550),
        (book("a4"), 24, 780),
        (book("a4", ink="premium-color"), 24, 590),
        (book("6x9", ink="standard-color"), 72, 600),
        (book("4.5x7"), 24, 590),
        (book("8.25x11", "kdp-hardcover"), 76, 550),
    ],
)
def test_page_limits_follow_trim_and_stock(format, least, most):
    assert (format.min_pages, format.max_pages) == (least, most)


@pytest.mark.parametrize(
    ("settings", "setting"),
    [
        ({"trim": "8.5x11", "target": "kdp-hardcover"}, "trim"),
        ({"trim": "9x12"}, "trim"),
        ({"trim": "4x5"}, "trim"),
        ({"trim": "a4", "ink": "standard-color"}, "ink"),
        ({"target": "kdp-hardcover", "ink": "standard-color"}, "ink"),
        ({"target": "kdp-hardcover", "paper": "groundwood"}, "paper"),
        ({"ink": "premium-color", "paper": "cream"}, "paper"),
    ],
)
def test_a_format_that_cannot_be_ordered_is_refused_with_a_fix_that_works(settings, setting):
    with pytest.raises(Refusal) as refusal:
        book(**settings).check()
    assert refusal.value.setting == setting
    book(**settings | refusal.value.fix).check()
    # A stored edition may be in a format that has since been withdrawn.
    withdrawn = book(**settings)
    assert withdrawn.min_pages < withdrawn.max_pages
    assert withdrawn.cover(100).width_in > 2 * withdrawn.trim.width_in
    assert all(quote.cost > 0 for quote in withdrawn.pricing(100, dict.fromkeys(Market)).quotes)


def test_the_gutter_widens_with_the_page_count():
    pages = [24, 150, 151, 300, 301, 500, 501, 700, 701, 828]
    gutters = [0.375, 0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875, 0.875]
    assert [book().gutter_in(count) for count in pages] == gutters


def test_bleed_adds_to_the_outer_edge_top_and_bottom():
    assert book(bleed=True).page_size_in == (6.125, 9.25)
    assert (book().margin_in, book(bleed=True).margin_in) == (0.25, 0.375)


@pytest.mark.parametrize(
    ("format", "pages", "spine", "width", "height"),
    [
        (book("6x9"), 200, 0.450, 12.700, 9.250),
        (book("8.5x11"), 120, 0.270, 17.520, 11.250),
        (book("6x9", "kdp-hardcover"), 200, 0.639, 14.214, 10.417),
        (book("8.25x11", "kdp-hardcover"), 120, 0.459, 18.534, 12.417),
        (book("6x9", "kdp-hardcover", paper="cream"), 76, 0.379, 13.954, 10.417),
    ],
)
def test_covers_measure_what_amazons_calculator_gives(format, pages, spine, width, height):
    cover = format.cover(pages)
    measured = [round(side, 3) for side in (cover.spine_in, cover.width_in, cover.height_in)]
    assert measured == [spine, width, height]


def test_spine_text_needs_eighty_pages_and_room_for_seven_points():
    assert book().cover(98).spine_safe is None
    assert book().cover(100).spine_safe is not None
    assert book(target="kdp-hardcover").cover(78).spine_safe is None
    assert book(target="kdp-hardcover").cover(80).spine_safe is not None


def test_the_barcode_keeps_clear_of_spine_hinge_and_bottom():
    soft, hard = book().cover(200), book(target="kdp-hardcover").cover(200)
    assert soft.spine.left_in - soft.barcode.right_in == pytest.approx(0.25)
    assert soft.back.bottom_in - soft.barcode.bottom_in == pytest.approx(0.25)
    assert hard.spine.left_in - hard.barcode.right_in == pytest.approx(0.25 + 10 / 25.4)
    assert hard.back.bottom_in - hard.barcode.bottom_in == pytest.approx(0.375)
