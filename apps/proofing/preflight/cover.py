"""Preflight for a wrap-around cover."""

from collections.abc import Iterator
from dataclasses import replace

from apps.pdfread import raster
from apps.pdfread.document import Document, read_document, refusing_damage
from apps.pdfread.geometry import Box
from apps.pdfread.marks import Drawing, Part, Survey, Text, opened
from apps.printers.covers import Area, CoverGeometry
from apps.printers.formats import PrintFormat
from apps.proofing.preflight import artwork
from apps.proofing.preflight.pages import inches, same_size, size_in
from apps.proofing.preflight.structure import structure_checks
from apps.proofing.report import Check, Report, failed, passed
from apps.units import INCH_PT

_TOLERANCE_PT = 0.5
_BARCODE_DPI = 36
_WHITE_FROM = 245


def preflight_cover(
    pdf: bytes, format: PrintFormat, pages: int, *, least_type_pt: float | None = None
) -> Report:
    """Each check's name starts with "cover-". A cover is one sheet, so none lists pages."""
    geometry, printer, rules = format.cover(pages), format.printer, format.rules
    with read_document(pdf) as document, refusing_damage("part of it cannot be read"):
        checks = [_size(document, geometry, pages)]
        # On a sheet of the wrong size there is no telling where the spine and the barcode fall.
        if checks[0].ok:
            glyphs = [Box(*glyph) for glyph in raster.glyph_boxes(pdf, 1)]
            checks.append(_text(glyphs, geometry))
            if geometry.spine_in:
                checks.append(_spine(glyphs, geometry))
            if geometry.barcode:
                checks.append(_barcode(pdf, geometry.barcode, printer.name))
        checks += [
            artwork.fonts(document),
            _type_size(document, geometry, rules.least_type_pt, least_type_pt),
            artwork.image_resolution(document, rules.least_image_dpi),
        ]
        if rules.least_line_pt:
            checks.append(artwork.line_width(document, rules.least_line_pt))
        checks += [artwork.transparency(document), artwork.watermark(document)]
        checks += structure_checks(document, printer)
    return Report(tuple(replace(check, name=f"cover-{check.name}", pages=()) for check in checks))


def _size(document: Document, geometry: CoverGeometry, pages: int) -> Check:
    wanted, found = (geometry.width_in, geometry.height_in), size_in(document.sheets[0])
    right = inches(wanted)
    if geometry.spine_in:
        right += f", with a spine of {geometry.spine_in:.3f} in for {pages} pages"
    if len(document.sheets) > 1:
        fix = "Put the back, the spine and the front on one."
        return failed("size", (), f"The cover has {len(document.sheets)} pages. {fix}")
    # Two pages change the spine by 0.0045 in, so the width is held more closely than a page's.
    if not same_size(found, wanted) or abs(found[0] - wanted[0]) > 0.004:
        fix = "Make it again for this page count and paper."
        return failed("size", (), f"The cover is {inches(found)} and should be {right}. {fix}")
    return passed("size", f"The cover is {right}.")


def _type_size(
    document: Document, geometry: CoverGeometry, printers_pt: float, books_pt: float | None
) -> Check:
    """A book's own least type, as in large print, holds for all but the spine."""
    whole = artwork.type_size(document, books_pt or printers_pt)
    if whole.ok or len(document.sheets) > 1 or not artwork.type_size(document, printers_pt).ok:
        return whole
    (sheet,) = document.sheets
    survey = Survey(type_sizes_pt=set(_sizes_off_spine(sheet.drawing, _box(geometry.spine))))
    panels = replace(sheet, drawing=replace(sheet.drawing, survey=survey))
    check = artwork.type_size(replace(document, sheets=(panels,)), books_pt or printers_pt)
    aside = f"This leaves out the spine, which needs only {printers_pt:g} pt."
    return replace(check, message=f"{check.message} {aside}")


def _sizes_off_spine(drawing: Drawing, spine: Box) -> Iterator[float]:
    for outer in drawing.marks:
        # A cover that was placed on its sheet is one part, with the spine inside it.
        for mark in opened(outer) if isinstance(outer, Part) else (outer,):
            if isinstance(mark, Text) and not spine.left <= mark.box.middle[0] <= spine.right:
                yield mark.size_pt
            elif isinstance(mark, Part):
                yield from mark.drawing.survey.type_sizes_pt


def _text(glyphs: list[Box], geometry: CoverGeometry) -> Check:
    spine = _box(geometry.spine)
    safe = [_box(area).grown(_TOLERANCE_PT) for area in (geometry.back_safe, geometry.front_safe)]
    sides = {
        "back" if glyph.left < spine.left else "front"
        for glyph in glyphs
        if not spine.holds_point(glyph.middle) and not any(area.holds(glyph) for area in safe)
    }
    rule = f"{geometry.rules.text_margin_in:g} in inside the edges"
    if geometry.hinge_in:
        rule += ", off the hinges"
    if geometry.rules.punched_in:
        rule += ", clear of the holes"
    if sides:
        found = f"Text on the {' and the '.join(sorted(sides))} could be cut off or folded"
        return failed("text-margins", (), f"{found}. Keep it {rule}.")
    return passed("text-margins", f"Text on the front and back stays {rule}.")


def _spine(glyphs: list[Box], geometry: CoverGeometry) -> Check:
    lettering = [glyph for glyph in glyphs if _box(geometry.spine).holds_point(glyph.middle)]
    rules = geometry.rules
    clear = f"{rules.spine_text_margin_in:g} in clear of each fold"
    if not lettering:
        return passed("spine-text", "The spine has no text.")
    if geometry.spine_safe is None:
        return failed(
            "spine-text",
            (),
            f"This spine is too thin for text, which needs {rules.spine_text_least_pages} pages "
            f"and room for {rules.least_type_pt:g} pt type. Take the text off the spine.",
        )
    if not all(map(_box(geometry.spine_safe).grown(_TOLERANCE_PT).holds, lettering)):
        fix = f"Make it smaller or center it, to stay {clear} and away from both ends."
        return failed("spine-text", (), f"The spine's text could slip onto a cover. {fix}")
    return passed("spine-text", f"The spine's text stays {clear}.")


def _barcode(pdf: bytes, area: Area, printer_name: str) -> Check:
    left, top, right, bottom = (round(edge * _BARCODE_DPI / INCH_PT) for edge in _box(area))
    # The outermost pixels straddle the edge of the space.
    space = raster.page_image(pdf, 1, _BARCODE_DPI).crop((left + 2, top + 2, right - 2, bottom - 2))
    where = f"{inches((area.width_in, area.height_in))} space at the bottom right of the back"
    if min(space.tobytes()) < _WHITE_FROM:
        fix = "Leave it white, unless what is there is your own barcode."
        return failed("barcode", (), f"{printer_name} prints its barcode over the {where}. {fix}")
    return passed("barcode", f"The {where} is clear for the barcode.")


def _box(area: Area) -> Box:
    edges_in = area.left_in, area.top_in, area.right_in, area.bottom_in
    return Box(*(edge * INCH_PT for edge in edges_in))
