"""Amazon KDP's published rules and prices, as data.

Every figure that KDP sets is here and nowhere else. The file rules come from
Amazon's help pages and the tables from transcriptions of them; no file has been uploaded to
confirm them. The UK, EU and hardcover prices rest on one source.
"""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from apps.printers.covers import BarcodeSpace, CoverRules
from apps.printers.listing import ListingLimits
from apps.printers.order import Order
from apps.printers.pricing import Market
from apps.printers.printer import Binding, Bleed, FileRules
from apps.printers.trims import Trim
from apps.units import MM_PER_INCH

RULES_DATE = "October 2026"


class Stock(StrEnum):
    """Ink and paper together, under the name they have on KDP's form."""

    WHITE = "Black & white interior with white paper"
    CREAM = "Black & white interior with cream paper"
    GROUNDWOOD = "Black & white interior with groundwood paper"
    STANDARD_COLOR = "Standard color interior with white paper"
    PREMIUM_COLOR = "Premium color interior with white paper"


def stock_of(order: Order) -> Stock:
    return Stock[order.ink.name if order.is_color else order.paper.name]


# Trim sizes, as (width, height) in inches, each with the most pages for every stock it is sold in.


def _most_pages(white: int, cream: int, groundwood: int, premium: int) -> dict[Stock, int]:
    return {
        Stock.WHITE: white,
        Stock.CREAM: cream,
        Stock.GROUNDWOOD: groundwood,
        Stock.PREMIUM_COLOR: premium,
    }


_STANDARD_COLOR = {Stock.STANDARD_COLOR: 600}
_THICK = _most_pages(828, 776, 812, 828) | _STANDARD_COLOR
_WIDE = _most_pages(800, 750, 784, 800) | _STANDARD_COLOR
_WIDEST = _most_pages(590, 550, 578, 590) | _STANDARD_COLOR

PAPERBACK_TRIMS: dict[tuple[float, float], dict[Stock, int]] = {
    (5, 8): _THICK,
    (5.06, 7.81): _THICK,
    (5.25, 8): _THICK,
    (5.5, 8.5): _THICK,
    (6, 9): _THICK,
    (6.14, 9.21): _THICK,
    (6.69, 9.61): _THICK,
    (7, 10): _THICK,
    (7.44, 9.69): _THICK,
    (7.5, 9.25): _THICK,
    (8, 10): _THICK,
    (8.25, 6): _WIDE,
    (8.25, 8.25): _WIDE,
    (8.5, 8.5): _WIDEST,
    (8.5, 11): _WIDEST,
    # Sources give both 590 and 780 for premium color; the lower one is safe under either.
    (8.27, 11.69): _most_pages(780, 730, 764, 590),
}
HARDCOVER_TRIMS = ((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11))
HARDCOVER_PAGES = {Stock.WHITE: 550, Stock.CREAM: 550, Stock.PREMIUM_COLOR: 550}
CUSTOM_WIDTH_IN = (4, 8.5)
CUSTOM_HEIGHT_IN = (6, 11.69)
# KDP publishes no page limits for custom trims, so they get the strictest row.
CUSTOM_TRIM_PAGES = _WIDEST
REGULAR_TRIM_IN = (6.12, 9)

PAPERBACK_LEAST_PAGES = 24
STANDARD_COLOR_LEAST_PAGES = 72
HARDCOVER_LEAST_PAGES = 76

PAPERBACK = Binding(
    target="kdp-paperback",
    name="KDP paperback",
    label="Paperback",
    slug="paperback",
    trims=tuple(Trim(*size) for size in PAPERBACK_TRIMS),
)
HARDCOVER = Binding(
    target="kdp-hardcover",
    name="KDP hardcover",
    label="Hardcover",
    slug="hardcover",
    trims=tuple(Trim(*size) for size in HARDCOVER_TRIMS),
)


def binding_of(order: Order) -> Binding:
    return {PAPERBACK.target: PAPERBACK, HARDCOVER.target: HARDCOVER}[order.target]


# The interior

GUTTERS_IN = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875))
MARGIN_IN = 0.25
BLEED_MARGIN_IN = 0.375
BLEED = Bleed(outer_in=0.125, inner_in=0.0)
FILE_RULES = FileRules(
    least_type_pt=7,
    least_image_dpi=300,
    least_line_pt=0.75,
    least_gray=0.10,
    most_blank_pages=2,
    most_file_bytes=650_000_000,
)

# The cover

SPINE_PER_PAGE_IN = {
    Stock.WHITE: 0.002252,
    Stock.CREAM: 0.0025,
    Stock.GROUNDWOOD: 0.00235,
    Stock.STANDARD_COLOR: 0.002252,
    Stock.PREMIUM_COLOR: 0.002347,
}
_BARCODE = BarcodeSpace(width_in=2, height_in=1.2, side_in=0.25, bottom_in=0.25)
PAPERBACK_COVER = CoverRules(
    edge_in=BLEED.outer_in,
    text_margin_in=0.25,
    spine_text_margin_in=0.0625,
    spine_text_least_pages=80,
    least_type_pt=FILE_RULES.least_type_pt,
    barcode=_BARCODE,
)
# KDP publishes no hardcover formula; these figures are fitted to its cover calculator.
HARDCOVER_SPINE_EXTRA_MM = 4.8
HARDCOVER_BOARD_EXTRA_MM = (5, 6)
HARDCOVER_COVER = replace(
    PAPERBACK_COVER,
    edge_in=15 / MM_PER_INCH,
    hinge_in=10 / MM_PER_INCH,
    barcode=replace(_BARCODE, bottom_in=0.375),
)

# Printing cost and royalty


@dataclass(frozen=True)
class Tariff:
    """A flat cost up to `flat_to_pages`, then `base` plus a cost for each page.

    Pairs are (regular trim, large trim).
    """

    base: Decimal
    per_page: tuple[Decimal, ...]
    flat_to_pages: int
    flat: tuple[Decimal, ...]


def _tariff(base: str, per_page: str, flat_to_pages: int = 0, flat: str = "") -> Tariff:
    return Tariff(
        Decimal(base),
        tuple(map(Decimal, per_page.split())),
        flat_to_pages,
        tuple(map(Decimal, flat.split())),
    )


_PAPERBACK_BLACK = {
    Market.US: _tariff("1.00", "0.012 0.017", 110, "2.30 2.84"),
    Market.UK: _tariff("0.85", "0.010 0.012", 110, "1.93 2.15"),
    Market.EU: _tariff("0.75", "0.012 0.016", 110, "2.05 2.48"),
}
_HARDCOVER_BLACK = {Market.US: _tariff("5.65", "0.012 0.017", 108, "6.80 7.49")}

TARIFFS: dict[tuple[Binding, Stock], dict[Market, Tariff]] = {
    (PAPERBACK, Stock.WHITE): _PAPERBACK_BLACK,
    (PAPERBACK, Stock.CREAM): _PAPERBACK_BLACK,
    (PAPERBACK, Stock.GROUNDWOOD): {
        Market.US: _tariff("1.00", "0.0114 0.0162", 112, "2.23 2.75"),
        Market.UK: _tariff("0.85", "0.0095 0.0114", 112, "1.88 2.08"),
        Market.EU: _tariff("0.75", "0.0114 0.0152", 112, "1.98 2.39"),
    },
    (PAPERBACK, Stock.STANDARD_COLOR): {
        Market.US: _tariff("1.00", "0.0255 0.0402"),
        Market.UK: _tariff("0.85", "0.020 0.027"),
        Market.EU: _tariff("0.75", "0.024 0.035"),
    },
    (PAPERBACK, Stock.PREMIUM_COLOR): {
        Market.US: _tariff("1.00", "0.065 0.08", 40, "3.60 4.20"),
        Market.UK: _tariff("0.85", "0.0435 0.0598", 40, "2.59 3.24"),
        Market.EU: _tariff("0.75", "0.0525 0.0715", 40, "2.85 3.61"),
    },
    (HARDCOVER, Stock.WHITE): _HARDCOVER_BLACK,
    (HARDCOVER, Stock.CREAM): _HARDCOVER_BLACK,
    (HARDCOVER, Stock.PREMIUM_COLOR): {Market.US: _tariff("5.65", "0.065 0.080")},
}
LOW_ROYALTY_RATE = Decimal("0.50")
HIGH_ROYALTY_RATE = Decimal("0.60")
HIGH_ROYALTY_FROM = {
    Market.US: Decimal("9.99"),
    Market.UK: Decimal("7.99"),
    Market.EU: Decimal("9.99"),
}

LISTING = ListingLimits(
    title_and_subtitle_length=200, description_length=4_000, keywords=7, keyword_length=50
)
