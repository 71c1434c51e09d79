"""A reminder to name the publisher, where a book's language or price points to the EU."""

from apps.book.spec import BookSpec
from apps.printers.stores import Market

_LANGUAGES_OF_THE_EU = {"de", "fr", "es", "it", "nl", "pl", "sv", "pt", "da", "fi", "cs", "el"}
_MARKETS_OF_THE_EU = (Market.EU, Market.PL, Market.SE)


def imprint_reminder(spec: BookSpec) -> str:
    """Nothing, if the book has an imprint or is not plainly meant for those stores."""
    is_priced = any(spec.listing.prices.get(market) for market in _MARKETS_OF_THE_EU)
    if spec.matter.imprint or not (is_priced or spec.language in _LANGUAGES_OF_THE_EU):
        return ""
    reminder = (
        "A book sold in the EU should give its publisher's name, postal address and email "
        "address. Add an imprint."
    )
    if spec.language == "de":
        reminder += " Germany asks for a real name and a street address."
    if spec.language == "fr":
        reminder += (
            " France also asks for the month of legal deposit inside, and the price with VAT on "
            "the cover."
        )
    return f"{reminder} This is second-hand, and not legal advice."
