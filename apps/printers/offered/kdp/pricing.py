"""Printing cost, lowest price and royalty, and the cliffs where they jump."""

from decimal import ROUND_HALF_UP, ROUND_UP, Decimal

from apps.printers.offered.kdp import figures
from apps.printers.offered.kdp.figures import binding_of, stock_of
from apps.printers.order import Order
from apps.printers.pricing import CENT, ListPrices, Market, Pricing, Quote

# A suggested price leaves the publisher at least this much of each copy.
_SUGGESTED_ROYALTY = Decimal(2)
# Cutting more than this share of a book to reach the flat rate is no longer advice worth giving.
_WORTH_CUTTING = 0.25


def printing_cost(order: Order, pages: int, market: Market = Market.US) -> Decimal | None:
    """None where there is no figure, as for hardcovers outside the US."""
    tariff = _tariffs(order).get(market)
    if tariff is None:
        return None
    if pages <= tariff.flat_to_pages:
        return tariff.flat[_is_large(order)]
    cost = tariff.base + pages * tariff.per_page[_is_large(order)]
    return cost.quantize(CENT, ROUND_HALF_UP)


def royalty_rate(price: Decimal, market: Market = Market.US) -> Decimal:
    return (
        figures.HIGH_ROYALTY_RATE
        if price >= figures.HIGH_ROYALTY_FROM[market]
        else figures.LOW_ROYALTY_RATE
    )


def royalty(price: Decimal, cost: Decimal, market: Market = Market.US) -> Decimal:
    return (royalty_rate(price, market) * price - cost).quantize(CENT, ROUND_HALF_UP)


def lowest_price(cost: Decimal, market: Market = Market.US) -> Decimal:
    """The least list price whose royalty share covers `cost`."""
    at_low_rate = (cost / figures.LOW_ROYALTY_RATE).quantize(CENT, ROUND_UP)
    at_high_rate = (cost / figures.HIGH_ROYALTY_RATE).quantize(CENT, ROUND_UP)
    return min(at_low_rate, max(at_high_rate, figures.HIGH_ROYALTY_FROM[market]))


def suggested_price(cost: Decimal, market: Market = Market.US) -> Decimal:
    """The first price ending in .99 that earns the higher rate and a worthwhile royalty."""
    price = figures.HIGH_ROYALTY_FROM[market]
    while royalty(price, cost, market) < _SUGGESTED_ROYALTY:
        price += 1
    return price


def price_book(order: Order, pages: int, prices: ListPrices) -> Pricing:
    """Quotes for every market with figures. One without a list price gets a suggested one."""
    quotes = []
    for market in Market:
        cost = printing_cost(order, pages, market)
        if cost is not None:
            price = prices.get(market) or suggested_price(cost, market)
            rate, earned = royalty_rate(price, market), royalty(price, cost, market)
            quotes.append(Quote(market, cost, lowest_price(cost, market), price, rate, earned))
    if not quotes:
        return Pricing((), ())
    notes = [_price_note(quote) for quote in quotes]
    notes += [_page_note(order, pages, quotes[0]), _missing_note(order)]
    return Pricing(tuple(quotes), tuple(note for note in notes if note))


def _is_large(order: Order) -> bool:
    """Whether KDP prints it at the higher of its two rates."""
    width_in, height_in = figures.REGULAR_TRIM_IN
    return order.trim.width_in > width_in or order.trim.height_in > height_in


def _tariffs(order: Order) -> dict[Market, figures.Tariff]:
    return figures.TARIFFS.get((binding_of(order), stock_of(order)), {})


def _price_note(quote: Quote) -> str:
    money, cliff = quote.money, figures.HIGH_ROYALTY_FROM[quote.market]
    if quote.price < quote.lowest_price:
        return (
            f"{money(quote.price)} does not cover the printing. "
            f"KDP needs at least {money(quote.lowest_price)}."
        )
    if quote.price < cliff:
        return (
            f"At {money(cliff)} the royalty rate rises to {figures.HIGH_ROYALTY_RATE:.0%}: a copy "
            f"would earn {money(royalty(cliff, quote.cost, quote.market))} "
            f"instead of {money(quote.royalty)}."
        )
    if quote.price == cliff and quote.market == Market.US:
        loss = quote.royalty - royalty(cliff - CENT, quote.cost, quote.market)
        return (
            f"Do not go under {money(cliff)}: one cent less drops the royalty rate to "
            f"{figures.LOW_ROYALTY_RATE:.0%}, and each copy earns {money(loss)} less."
        )
    return ""


def _page_note(order: Order, pages: int, quote: Quote) -> str:
    tariff = _tariffs(order)[quote.market]
    last = tariff.flat_to_pages
    if not last or pages - last > _WORTH_CUTTING * pages:
        return ""
    flat = tariff.flat[_is_large(order)]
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


def _missing_note(order: Order) -> str:
    missing = " or ".join(market for market in Market if market not in _tariffs(order))
    if not missing:
        return ""
    return (
        f"Dominopress has no {missing} printing costs for a {binding_of(order).label.lower()}. "
        "KDP's pricing page shows them."
    )
