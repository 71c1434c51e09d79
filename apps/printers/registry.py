"""Every printer and binding, found by scanning the package `offered`."""

from importlib import import_module
from pkgutil import iter_modules

from apps.printers import offered
from apps.printers.listing import ListingLimits
from apps.printers.order import DEFAULT_TARGET
from apps.printers.printer import Binding, Printer


def _place_in_lists(printer: Printer) -> tuple[bool, bool, str]:
    """The default printer comes first, and what is not printed last."""
    is_default = any(binding.target == DEFAULT_TARGET for binding in printer.bindings)
    return not is_default, not printer.is_printed, printer.name


def _scan() -> tuple[Printer, ...]:
    modules = iter_modules(offered.__path__, f"{offered.__name__}.")
    found = [import_module(module.name).PRINTER for module in modules]
    return tuple(sorted(found, key=_place_in_lists))


def _widest(listings: list[ListingLimits]) -> ListingLimits:
    return ListingLimits(
        max(each.title_and_subtitle_length for each in listings),
        max(each.description_length for each in listings),
        max(each.keywords for each in listings),
        max(each.keyword_length for each in listings),
    )


PRINTERS = _scan()
BINDINGS: dict[str, Binding] = {
    binding.target: binding for printer in PRINTERS for binding in printer.bindings
}
PRINTER_OF: dict[str, Printer] = {
    binding.target: printer for printer in PRINTERS for binding in printer.bindings
}
TARGET_NAMES = {target: binding.name for target, binding in BINDINGS.items()}
# What a book's settings can hold. Its own printer may take less.
WIDEST_LISTING = _widest([printer.listing for printer in PRINTERS if printer.listing])
