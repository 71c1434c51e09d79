"""Where a page's ink is.

A drawing's own bounds cost nothing and can only overstate it: a picture may have a white border,
and a line of text does not fill its font's height. So they clear most pages, and only a page that
they do not clear is looked at more closely.
"""

from collections.abc import Iterable, Iterator, Sequence

from PIL import Image

from apps.pdfread import raster
from apps.pdfread.document import Document, Sheet
from apps.pdfread.geometry import Box, union
from apps.pdfread.marks import Mark, Part, Text, ink_of, opened
from apps.units import INCH_PT

_DPI = 144
_LONGEST_SIDE_PIXELS = 3000
# Lighter than this is a scanner's or a JPEG's noise.
_INK_LEVELS = [255] * 245 + [0] * 11
_EDGE_PT = 0.5


def inked_pixels(
    document: Document, sheets: Sequence[Sheet]
) -> Iterator[tuple[Image.Image, float]]:
    """For each sheet, a mask of its ink and the points to a pixel."""
    longest_pt = max((max(sheet.box) for sheet in sheets), default=1)
    dpi = min(_DPI, INCH_PT * _LONGEST_SIDE_PIXELS / longest_pt)
    images = raster.page_images(document.data, (sheet.number for sheet in sheets), dpi)
    for sheet, image in zip(sheets, images if sheets else (), strict=True):
        yield image.convert("L").point(_INK_LEVELS), sheet.box.width / image.width


def printed_bounds(document: Document, sheets: Sequence[Sheet]) -> dict[int, Box | None]:
    """By page number, the box around all that shows on the page."""
    bounds: dict[int, Box | None] = {}
    for sheet, (mask, pixel_pt) in zip(sheets, inked_pixels(document, sheets), strict=True):
        pixels = mask.getbbox()
        bounds[sheet.number] = Box(*(edge * pixel_pt for edge in pixels)) if pixels else None
    return bounds


def bounds_without_bleed(document: Document, sheet: Sheet, safe: Box) -> Box | None:
    """The box around the ink, leaving out artwork that runs off the page. Text never may."""
    strays = list(_strays(sheet.drawing.marks, sheet.box, safe))
    boxes = [box for mark, box in strays if not isinstance(mark, Text)]
    if len(boxes) < len(strays):
        boxes += [Box(*glyph) for glyph in raster.glyph_boxes(document.data, sheet.number)]
    return union(boxes)


def _strays(marks: Iterable[Mark], page: Box, safe: Box) -> Iterator[tuple[Mark, Box]]:
    """Marks outside the safe area, other than artwork that bleeds or lies on some that does."""
    bleeding: list[Box] = []
    for mark, box in _outside(marks, safe):
        if isinstance(mark, Text):
            yield mark, box
        elif not page.grown(-_EDGE_PT).holds(box):
            bleeding.append(box)
        elif not any(ground.holds(box) for ground in bleeding):
            yield mark, box


def _outside(marks: Iterable[Mark], safe: Box) -> Iterator[tuple[Mark, Box]]:
    for mark in marks:
        box = ink_of(mark)
        if box is None or safe.holds(box):
            continue
        if isinstance(mark, Part):
            yield from _outside(opened(mark), safe)
        else:
            yield mark, box
