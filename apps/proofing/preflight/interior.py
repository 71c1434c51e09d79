"""Preflight for the inside of a book."""

from apps.pdfread.document import Document, read_document, refusing_damage
from apps.printers.formats import PrintFormat
from apps.proofing.preflight import artwork, pages
from apps.proofing.preflight.structure import structure_checks
from apps.proofing.report import Report


def preflight(pdf: bytes, format: PrintFormat, *, least_type_pt: float | None = None) -> Report:
    """A file that cannot be read at all is refused; any other fault is a failed check."""
    with read_document(pdf) as document:
        return preflight_document(document, format, least_type_pt or format.rules.least_type_pt)


def preflight_document(document: Document, format: PrintFormat, least_type_pt: float) -> Report:
    rules = format.rules
    with refusing_damage("part of it cannot be read"):
        checks = [pages.page_size(document, format)]
        if format.is_printed:
            checks.append(pages.page_count(document, format))
        if rules.most_blank_pages is not None:
            checks.append(pages.blank_pages(document, format.printer.name, rules.most_blank_pages))
        checks += [
            *pages.margins(document, format),
            artwork.fonts(document),
            artwork.type_size(document, least_type_pt),
            artwork.image_resolution(document, rules.least_image_dpi),
        ]
        if rules.least_line_pt:
            checks.append(artwork.line_width(document, rules.least_line_pt))
        if rules.least_gray:
            checks.append(artwork.gray_fills(document, rules.least_gray))
        if format.is_printed:
            if not format.is_color:
                checks += [artwork.color(document), artwork.black_text(document)]
            checks += [artwork.transparency(document), artwork.watermark(document)]
            checks += structure_checks(document, format.printer)
    return Report(tuple(checks))
