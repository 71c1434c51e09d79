"""Printing cost, lowest price and royalty, and the cliffs where they jump."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, ROUND_UP, Decimal

from apps.printers import kdp
from apps.printers.formats import PrintFormat
from apps.printers.kdp import Market

CENT = Decimal("0.01")
# A suggested price leaves the publisher at least this much of each copy.
_SUGGESTED_ROYALTY = Decimal(2)
# Cutting more than this share of a book to reach the flat rate is no longer advice worth giving.
_WORTH_CUTTING = 0.25


@dataclass(frozen=True)
class Quote:
    """One market's figures for one copy. Prices are before tax."""

    market: Market
    cost: Decimal
    lowest_price: Decimal
    price: Decimal
    rate: Decimal
    royalty: Decimal

    def money(self, amount: Decimal) -> str:
        return self.market.money(amount)

    @property
    def texts(self) -> dict[str, str]:
        """The figures as people read them, by field name."""
        amounts = ("cost", "lowest_price", "price", "royalty")
        texts = {name: self.money(getattr(self, name)) for name in amounts}
        return texts | {"rate": f"{self.rate:.0%}"}


@dataclass(frozen=True)
class Pricing:
    """`notes` point out the cliffs, and name the markets that have no figures."""

    quotes: tuple[Quote, ...]
    notes: tuple[str, ...]


def printing_cost(format: PrintFormat, pages: int, market: Market = Market.US) -> Decimal | None:
    """None where there is no figure: digital books, and hardcovers outside the US."""
    tariff = _tariffs(format).get(market)
    if tariff is None:
        return None
    if pages <= tariff.flat_to_pages:
        return tariff.flat[format.trim.is_large]
    cost = tariff.base + pages * tariff.per_page[format.trim.is_large]
    return cost.quantize(CENT, ROUND_HALF_UP)


def royalty_rate(price: Decimal, market: Market = Market.US) -> Decimal:
    return kdp.HIGH_ROYALTY_RATE if price >= kdp.HIGH_ROYALTY_FROM[market] else kdp.LOW_ROYALTY_RATE


def royalty(price: Decimal, cost: Decimal, market: Market = Market.US) -> Decimal:
    return (royalty_rate(price, market) * price - cost).quantize(CENT, ROUND_HALF_UP)


def lowest_price(cost: Decimal, market: Market = Market.US) -> Decimal:
    """The least list price whose royalty share covers `cost`."""
    at_low_rate = (cost / kdp.LOW_ROYALTY_RATE).quantize(CENT, ROUND_UP)
    at_high_rate = (cost / kdp.HIGH_ROYALTY_RATE).quantize(CENT, ROUND_UP)
    return min(at_low_rate, max(at_high_rate, kdp.HIGH_ROYALTY_FROM[market]))


def suggested_price(cost: Decimal, market: Market = Market.US) -> Decimal:
    """The first price ending in .99 that earns the higher rate and a worthwhile royalty."""
    price = kdp.HIGH_ROYALTY_FROM[market]
    while royalty(price, cost, market) < _SUGGESTED_ROYALTY:
        price += 1
    return price


def price_book(
    format: PrintFormat, pages: int, prices: dict[Market, Decimal | None] | None = None
) -> Pricing:
    """Quotes for every market with figures. One without a list price gets a suggested one."""
    quotes = []
    for market in Market:
        cost = printing_cost(format, pages, market)
        if cost is not None:
            price = (prices or {}).get(market) or suggested_price(cost, market)
            rate, earned = royalty_rate(price, market), royalty(price, cost, market)
            quotes.append(Quote(market, cost, lowest_price(cost, market), price, rate, earned))
    if not quotes:
        return Pricing((), ())
    notes = [_price_note(quote) for quote in quotes]
    notes += [_page_note(format, pages, quotes[0]), _missing_note(format)]
    return Pricing(tuple(quotes), tuple(note for note in notes if note))


def _tariffs(format: PrintFormat) -> dict[Market, kdp.Tariff]:
    return kdp.TARIFFS.get((format.target, format.stock), {})


def _price_note(quote: Quote) -> str:
    money, cliff = quote.money, kdp.HIGH_ROYALTY_FROM[quote.market]
    if quote.price < quote.lowest_price:
        return (
            f"{money(quote.price)} does not cover the printing. "
            f"KDP needs at least {money(quote.lowest_price)}."
        )
    if quote.price < cliff:
        return (
            f"At {money(cliff)} the royalty rate rises to {kdp.HIGH_ROYALTY_RATE:.0%}: a copy "
            f"would earn {money(royalty(cliff, quote.cost, quote.market))} "
            f"instead of {money(quote.royalty)}."
        )
    if quote.price == cliff and quote.market == Market.US:
        loss = quote.royalty - royalty(cliff - CENT, quote.cost, quote.market)
        return (
            f"Do not go under {money(cliff)}: one cent less drops the royalty rate to "
            f"{kdp.LOW_ROYALTY_RATE:.0%}, and each copy earns {money(loss)} less."
        )
    return ""


def _page_note(format: PrintFormat, pages: int, quote: Quote) -> str:
    tariff = _tariffs(format)[quote.market]
    last = tariff.flat_to_pages
    if not last or pages - last > _WORTH_CUTTING * pages:
        return ""
    flat = tariff.flat[format.trim.is_large]
    if pages > last:
        return (
            f"Up to {last} pages, printing costs a flat {quote.money(flat)}. Cutting "
            f"{pages - last} pages would save {quote.money(quote.cost - flat)} a copy."
        )
    if pages == last:
        return f"{last} pages is the most that prints for the flat {quote.money(flat)}."
    return (
        f"Printing costs a flat {quote.money(flat)} up to {last} pages, "
        f"so {last - pages} more pages would cost nothing."
    )


def _missing_note(format: PrintFormat) -> str:
    missing = " or ".join(market for market in Market if market not in _tariffs(format))
    if not missing:
        return ""
    return (
        f"Dominopress has no {missing} printing costs for a {format.target.label.lower()}. "
        "KDP's pricing page shows them."
    )
