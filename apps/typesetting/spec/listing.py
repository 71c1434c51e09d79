"""Settings for the book's page in the store."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from apps.typesetting.spec.base import PlainText, Settings, setting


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
        "", "Description", "For the store's page.", widget="text", rare=True, max_length=4_000
    )
    keywords: tuple[Annotated[PlainText, Field(max_length=50)], ...] = setting(
        (), "Keywords", "Up to seven, of 50 characters each.", rare=True, max_length=7
    )
