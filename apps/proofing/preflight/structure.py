"""Checks on what a file carries besides its pages' ink."""

from pikepdf import Dictionary, Name

from apps.pdfread.document import Document
from apps.printers.printer import Printer
from apps.proofing.report import Check, failed, passed


def structure_checks(document: Document, printer: Printer) -> list[Check]:
    checks = [
        each(document) for each in (_annotations, _bookmarks, _layers, _metadata, _encryption)
    ]
    if printer.rules.most_file_bytes:
        checks.append(_file_size(document, printer, printer.rules.most_file_bytes))
    return checks


def _annotations(document: Document) -> Check:
    pages = [sheet.number for sheet in document.sheets if len(sheet.entries.get(Name.Annots, ()))]
    if pages:
        fix = "Export for print, with links, comments and form fields left out."
        return failed("annotations", pages, f"There are links, comments or form fields. {fix}")
    return passed("annotations", "There are no links, comments or form fields.")


def _bookmarks(document: Document) -> Check:
    if Name.First in document.pdf.Root.get(Name.Outlines, Dictionary()):
        return failed("bookmarks", (), "The file has bookmarks. Export it again without them.")
    return passed("bookmarks", "There are no bookmarks.")


def _layers(document: Document) -> Check:
    if len(document.pdf.Root.get(Name.OCProperties, Dictionary()).get(Name.OCGs, ())):
        return failed("layers", (), "The file has layers. Merge them when you export.")
    return passed("layers", "There are no layers.")


def _metadata(document: Document) -> Check:
    information = document.pdf.trailer.get(Name.Info, Dictionary())
    found = sorted(key[1:30] for key in information.keys() if key.isascii())[:8]  # noqa: SIM118
    pages = [sheet.number for sheet in document.sheets if Name.Metadata in sheet.entries]
    if pages or Name.Metadata in document.pdf.Root:
        found.append("XMP data")
    if found:
        fix = "Remove the document properties when you export, or afterward in a PDF editor."
        return failed("metadata", pages, f"The file carries metadata ({', '.join(found)}). {fix}")
    return passed("metadata", "There is no metadata.")


def _encryption(document: Document) -> Check:
    if document.pdf.is_encrypted:
        fix = "Export it again with no password and no restrictions."
        return failed("encryption", (), f"The file is encrypted to restrict its use. {fix}")
    return passed("encryption", "The file is not locked.")


def _file_size(document: Document, printer: Printer, most_bytes: int) -> Check:
    size = f"The file is {max(len(document.data) / 1e6, 0.1):,.1f} MB"
    most = f"{most_bytes / 1e6:g} MB"
    if len(document.data) > most_bytes:
        fix = f"Reduce its pictures to {printer.rules.least_image_dpi} dpi."
        return failed("file-size", (), f"{size}, and {printer.name} takes {most}. {fix}")
    return passed("file-size", f"{size}; {printer.name} takes up to {most}.")
