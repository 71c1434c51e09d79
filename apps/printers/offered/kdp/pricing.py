"""Printing cost, lowest price and royalty, and the cliffs where they jump."""

from decimal import ROUND_UP, Decimal

from apps.printers.offered.kdp import figures
from apps.printers.offered.kdp.figures import PAPERBACK, binding_of, stock_of
from apps.printers.order import Order
from apps.printers.pricing import ListPrices, Pricing, Quote
from apps.printers.stores import Market

# A suggested price rises in steps of about a dollar, until a copy earns two of them.
_STEPS = {Market.PL: Decimal(5), Market.SE: Decimal(10), Market.JP: Decimal(100)}
_SUGGESTED_STEPS_EARNED = 2
# Cutting more than this share of a book to reach the flat rate is no longer advice worth giving.
_WORTH_CUTTING = 0.25


def printing_cost(order: Order, pages: int, market: Market = Market.US) -> Decimal | None:
    """None where there is no figure, as for hardcovers in Japan."""
    tariff = _tariffs(order).get(market)
    if tariff is None:
        return None
    if pages <= tariff.flat_to_pages:
        return market.rounded(tariff.flat[_is_large(order)])
    cost = tariff.base + pages * tariff.per_page[_is_large(order)]
    return market.rounded(cost)


def royalty_rate(price: Decimal, market: Market = Market.US) -> Decimal:
    return (
        figures.HIGH_ROYALTY_RATE
        if price >= figures.HIGH_ROYALTY_FROM[market]
        else figures.LOW_ROYALTY_RATE
    )


def royalty(price: Decimal, cost: Decimal, market: Market = Market.US) -> Decimal:
    return market.rounded(royalty_rate(price, market) * price - cost)


def lowest_price(cost: Decimal, market: Market = Market.US) -> Decimal:
    """The least list price whose royalty share covers `cost`."""
    at_low_rate = market.rounded(cost / figures.LOW_ROYALTY_RATE, ROUND_UP)
    at_high_rate = market.rounded(cost / figures.HIGH_ROYALTY_RATE, ROUND_UP)
    return min(at_low_rate, max(at_high_rate, figures.HIGH_ROYALTY_FROM[market]))


def suggested_price(cost: Decimal, lowest: Decimal, market: Market = Market.US) -> Decimal:
    """The first usual price, from `lowest` up, with the higher rate and a worthwhile royalty."""
    price, step = figures.HIGH_ROYALTY_FROM[market], _STEPS.get(market, Decimal(1))
    while price < lowest or royalty(price, cost, market) < _SUGGESTED_STEPS_EARNED * step:
        price += step
    return price


def price_book(order: Order, pages: int, prices: ListPrices, expanded: bool) -> Pricing:
    """A quote for each of the markets that has figures. One with no price gets a suggested one."""
    quotes, notes = [], []
    for market, chosen in prices.items():
        if (cost := printing_cost(order, pages, market)) is None:
            continue
        is_expanded = expanded and _can_expand(order, market)
        lowest = lowest_price(cost, market)
        if is_expanded:
            lowest = market.rounded(cost / figures.EXPANDED_ROYALTY_RATE, ROUND_UP)
        price = chosen or suggested_price(cost, lowest, market)
        rate, earned = royalty_rate(price, market), royalty(price, cost, market)
        quotes.append(Quote(market, cost, lowest, price, rate, earned))
        notes.append(_price_note(quotes[-1]))
        if is_expanded:
            notes.append(_expanded_note(quotes[-1]))
    if expanded and not any(_can_expand(order, market) for market in prices):
        notes.append("Expanded Distribution is only for paperbacks, in the US and the UK.")
    if quotes:
        notes.append(_page_note(order, pages, quotes[0]))
    notes.append(_missing_note(order, prices))
    return Pricing(tuple(quotes), tuple(note for note in notes if note))


def _can_expand(order: Order, market: Market) -> bool:
    return binding_of(order) is PAPERBACK and market in figures.EXPANDED_MARKETS


def _expanded_note(quote: Quote) -> str:
    rate = figures.EXPANDED_ROYALTY_RATE
    earned = quote.money(rate * quote.price - quote.cost)
    return (
        f"Through Expanded Distribution a copy earns {earned}, at {rate:.0%}. That raises the "
        f"lowest {quote.market} price to {quote.money(quote.lowest_price)}."
    )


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
        loss = quote.royalty - royalty(cliff - quote.market.smallest_coin, quote.cost, quote.market)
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


def _missing_note(order: Order, prices: ListPrices) -> str:
    missing = " or ".join(market for market in prices if market not in _tariffs(order))
    if not missing:
        return ""
    return (
        f"Dominopress has no {missing} printing costs for this {binding_of(order).label.lower()}. "
        "KDP's pricing page shows them."
    )
