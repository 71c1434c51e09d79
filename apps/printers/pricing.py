"""What a copy costs to print and what it earns, market by market."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

CENT = Decimal("0.01")


class Market(StrEnum):
    US = "US"
    UK = "UK"
    EU = "EU"

    @property
    def symbol(self) -> str:
        return {"US": "$", "UK": "£", "EU": "€"}[self.value]

    def money(self, amount: Decimal) -> str:
        return f"{'−' if amount < 0 else ''}{self.symbol}{abs(amount):.2f}"


ListPrices = Mapping[Market, Decimal | None]


@dataclass(frozen=True)
class Quote:
    """One market's figures for one copy. Prices are before tax."""

    market: Market
    cost: Decimal
    lowest_price: Decimal
    price: Decimal
    rate: Decimal | None
    """The share of the list price that the royalty is worked out from, if the printer has one."""
    royalty: Decimal

    def money(self, amount: Decimal) -> str:
        return self.market.money(amount)

    @property
    def texts(self) -> dict[str, str]:
        """The figures as people read them, by field name."""
        amounts = ("cost", "lowest_price", "price", "royalty")
        texts = {name: self.money(getattr(self, name)) for name in amounts}
        return texts | {"rate": "–" if self.rate is None else f"{self.rate:.0%}"}


@dataclass(frozen=True)
class Pricing:
    """`notes` point out the cliffs, and name the markets that have no figures."""

    quotes: tuple[Quote, ...]
    notes: tuple[str, ...]
