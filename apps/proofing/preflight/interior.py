"""Preflight for the inside of a book."""

from apps.pdfread.document import Document, read_document, refusing_damage
from apps.printers import kdp
from apps.printers.formats import PrintFormat
from apps.proofing.preflight import artwork, pages
from apps.proofing.preflight.structure import structure_checks
from apps.proofing.report import Report


def preflight(
    pdf: bytes, format: PrintFormat, *, least_type_pt: float = kdp.LEAST_TYPE_PT
) -> Report:
    """A file that cannot be read at all is refused; any other fault is a failed check."""
    with read_document(pdf) as document:
        return preflight_document(document, format, least_type_pt)


def preflight_document(document: Document, format: PrintFormat, least_type_pt: float) -> Report:
    with refusing_damage("part of it cannot be read"):
        checks = [pages.page_size(document, format)]
        if format.is_printed:
            checks += [pages.page_count(document, format), pages.blank_pages(document)]
        checks += [
            *pages.margins(document, format),
            artwork.fonts(document),
            artwork.type_size(document, least_type_pt),
            artwork.image_resolution(document),
        ]
        if format.is_printed:
            checks += [artwork.line_width(document), artwork.gray_fills(document)]
            if not format.is_color:
                checks += [artwork.color(document), artwork.black_text(document)]
            checks += [artwork.transparency(document), artwork.watermark(document)]
            checks += structure_checks(document)
    return Report(tuple(checks))
