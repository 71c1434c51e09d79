"""Settings for the book's page in the store."""

import re
from decimal import Decimal
from typing import Any

from pydantic import ValidationInfo, field_validator

from apps.book.base import PlainText, Settings, setting
from apps.printers.pricing import Market
from apps.printers.registry import WIDEST_LISTING

_DECIMAL_COMMA = re.compile(r"\d+,\d\d?")


def _price(market: str, currency: str) -> Decimal | None:
    return setting(
        None,
        f"{market} price",
        f"The list price in {currency}, for working out the royalty.",
        gt=0,
        le=250,
        decimal_places=2,
    )


class ListingSettings(Settings):
    price_us: Decimal | None = _price("US", "dollars")
    price_uk: Decimal | None = _price("UK", "pounds")
    price_eu: Decimal | None = _price("EU", "euros before VAT")
    description: PlainText = setting(
        "",
        "Description",
        "For the store's page.",
        widget="text",
        most_characters=WIDEST_LISTING.description_length,
    )
    keywords: tuple[PlainText, ...] = setting(
        (),
        "Keywords",
        f"Up to {WIDEST_LISTING.keywords}, of {WIDEST_LISTING.keyword_length} characters each.",
        most_entries=WIDEST_LISTING.keywords,
    )

    @field_validator("price_us", "price_uk", "price_eu", mode="before")
    @classmethod
    def _as_written(cls, value: Any, info: ValidationInfo) -> Any:
        """Read "$9.99" and "9,99 €", but never one store's price in another's currency."""
        if not isinstance(value, str):
            return value
        market = Market(str(info.field_name).removeprefix("price_").upper())
        amount = value.replace(market.symbol, "").strip()
        return amount.replace(",", ".") if _DECIMAL_COMMA.fullmatch(amount) else amount

    @property
    def prices(self) -> dict[Market, Decimal | None]:
        return {Market.US: self.price_us, Market.UK: self.price_uk, Market.EU: self.price_eu}
