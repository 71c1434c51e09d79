"""A book's physical format, and what its printer asks of a book in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps import house
from apps.printers.covers import CoverGeometry
from apps.printers.order import Order
from apps.printers.pricing import ListPrices, Pricing
from apps.printers.printer import Binding, FileRules, Printer
from apps.printers.registry import BINDINGS, PRINTER_OF


@dataclass(frozen=True)
class PrintFormat(Order):
    """An order with its printer's answers. Making one refuses nothing: `check` does that."""

    def check(self) -> None:
        """Refuse a combination that cannot be ordered today."""
        self.printer.check(self)

    def check_listing(
        self, title: str, subtitle: str = "", description: str = "", keywords: Sequence[str] = ()
    ) -> None:
        """Refuse text that is too long for the printer's store."""
        if listing := self.printer.listing:
            listing.check(self.printer.name, title, subtitle, description, keywords)

    @property
    def printer(self) -> Printer:
        return PRINTER_OF[self.target]

    @property
    def binding(self) -> Binding:
        return BINDINGS[self.target]

    @property
    def rules(self) -> FileRules:
        return self.printer.rules

    @property
    def is_printed(self) -> bool:
        return self.printer.is_printed

    @property
    def label(self) -> str:
        parts = [self.binding.label, self.trim.label]
        if self.is_printed:
            parts.append(f"{self.ink.label.lower()} ink on {self.paper} paper")
        if self.bleed_in:
            parts.append("with bleed")
        return ", ".join(parts)

    @property
    def min_pages(self) -> int:
        return self.printer.page_limits(self).least

    @property
    def max_pages(self) -> int:
        return self.printer.page_limits(self).most

    @property
    def bleed_in(self) -> float:
        """What is cut from the top, bottom and outer edges."""
        return self.printer.bleed.outer_in if self.bleed else 0.0

    @property
    def inner_bleed_in(self) -> float:
        return self.printer.bleed.inner_in if self.bleed else 0.0

    def side_bleeds_in(self, page: int) -> tuple[float, float]:
        """What is cut from the left and the right of a page. Odd pages lie on the right."""
        if page % 2:
            return self.inner_bleed_in, self.bleed_in
        return self.bleed_in, self.inner_bleed_in

    @property
    def page_size_in(self) -> tuple[float, float]:
        return (
            self.trim.width_in + self.bleed_in + self.inner_bleed_in,
            self.trim.height_in + 2 * self.bleed_in,
        )

    @property
    def margin_in(self) -> float:
        return self.printer.margin_in(self)

    def gutter_in(self, pages: int) -> float:
        return self.printer.gutter_in(self, pages)

    def least_type_pt(self, large_print: bool) -> float:
        if large_print:
            return max(self.rules.least_type_pt, house.LARGE_PRINT_PT)
        return self.rules.least_type_pt

    def cover(self, pages: int) -> CoverGeometry:
        return self.printer.cover(self, pages)

    def pricing(self, pages: int, prices: ListPrices, expanded: bool = False) -> Pricing:
        return self.printer.pricing(self, pages, prices, expanded)
