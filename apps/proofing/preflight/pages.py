"""Checks on the pages of an interior: size, count, margins and blanks."""

from collections.abc import Iterator
from itertools import groupby

from apps.pdfread.document import Document, Sheet
from apps.pdfread.geometry import Box
from apps.pdfread.marks import Picture, flattened
from apps.printers.formats import PrintFormat
from apps.proofing.preflight.ink import bounds_without_bleed, printed_bounds
from apps.proofing.report import Check, failed, passed
from apps.units import INCH_PT

# A4 is 8.268 by 11.693 inches, and printers call it 8.27 by 11.69.
SIZE_TOLERANCE_IN = 0.01
# One pixel of the closer look at a page.
_INK_TOLERANCE_PT = 0.51


def size_in(sheet: Sheet) -> tuple[float, float]:
    return sheet.box.width / INCH_PT, sheet.box.height / INCH_PT


def same_size(one: tuple[float, float], other: tuple[float, float]) -> bool:
    return all(abs(a - b) <= SIZE_TOLERANCE_IN for a, b in zip(one, other, strict=True))


def inches(size: tuple[float, float]) -> str:
    return f"{round(size[0], 3):g} × {round(size[1], 3):g} in"


def page_size(document: Document, format: PrintFormat) -> Check:
    wanted = format.page_size_in
    wrong = [sheet for sheet in document.sheets if not same_size(size_in(sheet), wanted)]
    if not wrong:
        bleed = ", which includes the bleed" if format.bleed_in else ""
        return passed("page-size", f"Every page is {inches(wanted)}{bleed}.")
    found = size_in(wrong[0])
    return failed(
        "page-size",
        (sheet.number for sheet in wrong),
        f"The page is {inches(found)} and should be {inches(wanted)}. {_size_fix(found, format)}",
    )


def _size_fix(found: tuple[float, float], format: PrintFormat) -> str:
    width, height = format.trim.size_in
    name, bleed = format.printer.name, format.printer.bleed
    if same_size(found, (width, height)):
        return "It has no bleed: choose “no bleed”, or export it with bleed."
    bled_width, bled_height = width + bleed.outer_in, height + 2 * bleed.outer_in
    if same_size(found, (bled_width + bleed.inner_in, bled_height)):
        return "That is the size with bleed: choose bleed, or export it without."
    if bleed.inner_in and same_size(found, (bled_width, bled_height)):
        return f"{name} takes bleed on the inside edge too: set that one to {bleed.inner_in:g} in."
    if not bleed.inner_in and same_size(found, (bled_width + bleed.outer_in, bled_height)):
        return f"{name} takes no bleed on the inside edge: set that one to 0."
    if found[0] > 1.9 * width:
        return "Export single pages, not spreads."
    return "Export at that size with no crop marks, or choose the trim that the file has."


def page_count(document: Document, format: PrintFormat) -> Check:
    count, least, most = len(document.sheets), format.min_pages, format.max_pages
    found = "The book has 1 page" if count == 1 else f"The book has {count:,} pages"
    allowed = f"{format.printer.name} prints {least} to {most} in this format"
    if count < least:
        return failed("page-count", (), f"{found}, and {allowed}. Add {least - count}.")
    if count > most:
        return failed("page-count", (), f"{found}, and {allowed}. Take out {count - most:,}.")
    if count % 2:
        return failed("page-count", [count], f"{found}, an odd number. Add a blank one at the end.")
    return passed("page-count", f"{found}, an even number; {allowed}.")


def margins(document: Document, format: PrintFormat) -> list[Check]:
    """The gutter and the other three margins; a digital book has four margins alike."""
    count = len(document.sheets)
    gutter_in = format.gutter_in(count)
    inside, outside = {}, {}
    for sheet, ink in _ink(document, format, gutter_in):
        left, top, right, bottom = _clearances_in(sheet, ink, format)
        inside[sheet.number], outer = (left, right) if sheet.number % 2 else (right, left)
        outside[sheet.number] = min(outer, top, bottom)
    if not format.is_printed:
        every = {page: min(inside[page], outside[page]) for page in inside}
        return [_clearance("margins", every, format.margin_in, "the edge of the page", "")]
    bleeds = ", except for artwork that runs off the page" if format.bleed_in else ""
    return [
        _clearance("gutter", inside, gutter_in, "the spine", f" for {count:,} pages"),
        _clearance("margins", outside, format.margin_in, "the top, bottom or outer edge", bleeds),
    ]


def _ink(document: Document, format: PrintFormat, gutter_in: float) -> Iterator[tuple[Sheet, Box]]:
    doubtful = []
    for sheet in document.sheets:
        ink, safe = sheet.drawing.ink, _safe_area(sheet, format, gutter_in)
        if ink is None:
            continue
        if safe.holds(ink):
            yield sheet, ink
        elif not format.bleed_in:
            doubtful.append(sheet)
        else:
            yield sheet, bounds_without_bleed(document, sheet, safe) or safe
    for number, printed in printed_bounds(document, doubtful).items():
        if printed:
            yield document.sheets[number - 1], printed


def _trim_box(sheet: Sheet, format: PrintFormat) -> Box:
    bleed_pt = format.bleed_in * INCH_PT
    left, right = (side_in * INCH_PT for side_in in format.side_bleeds_in(sheet.number))
    return Box(left, bleed_pt, sheet.box.right - right, sheet.box.bottom - bleed_pt)


def _safe_area(sheet: Sheet, format: PrintFormat, gutter_in: float) -> Box:
    trim = _trim_box(sheet, format)
    gutter, margin = gutter_in * INCH_PT, format.margin_in * INCH_PT
    left, right = (gutter, margin) if sheet.number % 2 else (margin, gutter)
    safe = Box(trim.left + left, trim.top + margin, trim.right - right, trim.bottom - margin)
    return safe.grown(_INK_TOLERANCE_PT / 2)


def _clearances_in(sheet: Sheet, ink: Box, format: PrintFormat) -> list[float]:
    trim = _trim_box(sheet, format)
    gaps = (
        ink.left - trim.left,
        ink.top - trim.top,
        trim.right - ink.right,
        trim.bottom - ink.bottom,
    )
    return [max(gap, 0) / INCH_PT for gap in gaps]


def _clearance(
    name: str, found_in: dict[int, float], least_in: float, edge: str, when: str
) -> Check:
    slack_in = _INK_TOLERANCE_PT / INCH_PT
    pages = [page for page, gap in found_in.items() if gap < least_in - slack_in]
    nearest = min(found_in.values(), default=least_in)
    rule = f"the least allowed is {least_in:g} in{when}"
    if pages:
        fix = f"Move it in by {least_in - nearest:.3f} in, page numbers included."
        return failed(name, pages, f"Ink comes within {nearest:.3f} in of {edge}; {rule}. {fix}")
    kept = round(max(nearest, least_in), 3)
    return passed(name, f"Nothing is nearer than {kept:g} in to {edge}; {rule}.")


def blank_pages(document: Document, printer_name: str, most: int) -> Check:
    blank = {sheet.number for sheet in document.sheets if sheet.drawing.ink is None}
    scanned = [sheet for sheet in document.sheets if _is_only_pictures(sheet)]
    blank |= {page for page, ink in printed_bounds(document, scanned).items() if ink is None}
    numbers = range(1, len(document.sheets) + 1)
    runs = [list(run) for is_blank, run in groupby(numbers, blank.__contains__) if is_blank]
    if pages := [page for run in runs if len(run) > most for page in run]:
        found = f"{max(map(len, runs))} pages in a row are blank, and {printer_name} allows {most}"
        return failed("blank-pages", pages, f"{found}. Remove some, or put something on them.")
    return passed("blank-pages", f"There are never more than {most} blank pages in a row.")


def _is_only_pictures(sheet: Sheet) -> bool:
    marks = flattened(sheet.drawing.marks)
    return sheet.drawing.ink is not None and all(isinstance(mark, Picture) for mark in marks)
