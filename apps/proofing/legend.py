"""Tells which face is printed in a cell, from the shapes that are painted there.

A character is known by its glyphs' outlines, not by the text that the file says they stand for.
A drawing is known by comparing it, point for point, with a fresh drawing of each face.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import uharfbuzz as harfbuzz
from fontTools.pens.recordingPen import RecordingPen

from apps.figures import fonts
from apps.figures.faces.style import FACE_FONT, FaceStyle
from apps.figures.tiles import face_figure
from apps.pdfread.geometry import Point
from apps.pdfread.marks import Mark, Part, Path, Picture, Text, flattened

if TYPE_CHECKING:
    from apps.pdfread.fonts import PdfFont

# How far, as a share of a cell, a point may lie from where the fresh drawing has it.
_TOLERANCE = 0.01
# A measured cell is a rounded one, and a style may change its drawing at an exact size.
_CELL_ERRORS_PT = (0, -0.01, 0.01)


class _Stroke(NamedTuple):
    """One painted thing: what it is, and its points from the middle of the cell."""

    kind: tuple[Any, ...]
    coordinates: tuple[float, ...]


class Legend:
    """The faces 0 to `size` of one style, as one file prints them."""

    def __init__(self, style: FaceStyle, size: int) -> None:
        self.style, self.size = style, size
        self._known: dict[tuple[Any, ...], int | None] = {}
        self._drawn: dict[float, list[list[_Stroke]]] = {}
        self._programs: dict[PdfFont, harfbuzz.Font] = {}
        self._written = {
            tuple(
                _outline(fonts.load(glyph.font), glyph.number)
                for glyph in fonts.shape(characters, FACE_FONT, False)
            ): face
            for face, characters in enumerate(style.characters)
        }

    def face(self, marks: Sequence[Mark], middle: Point, cell_pt: float) -> int | None:
        """The face that these marks are, all of them and nothing else; None if they are none."""
        if self.style.characters:
            if len(marks) != 1 or not isinstance(text := marks[0], Text):
                return None
            key: tuple[Any, ...] = (text.font, text.codes, text.paint)
            if key not in self._known:
                self._known[key] = self._character(text)
            return self._known[key]
        if len(marks) != 1 or not isinstance(part := marks[0], Part):
            return self._drawing(marks, middle, cell_pt)
        offset = round(part.x - middle[0], 1), round(part.y - middle[1], 1)
        key = (part.drawing, offset, round(part.box.width, 1), round(part.box.height, 1))
        if key not in self._known:
            self._known[key] = self._drawing(marks, middle, cell_pt)
        return self._known[key]

    def _character(self, text: Text) -> int | None:
        program = text.font.program
        if program is None or not text.paint.is_black:
            return None
        if text.font not in self._programs:
            face = harfbuzz.Face(harfbuzz.Blob(program.read_bytes()))
            self._programs[text.font] = harfbuzz.Font(face)
        font = self._programs[text.font]
        return self._written.get(
            tuple(_outline(font, code) for code in text.font.codes(text.codes))
        )

    def _drawing(self, marks: Sequence[Mark], middle: Point, cell_pt: float) -> int | None:
        printed = _strokes(marks, middle)
        for error_pt in _CELL_ERRORS_PT:
            faces = self._fresh(round(cell_pt + error_pt, 2))
            alike = [face for face, drawn in enumerate(faces) if _match(printed, drawn, cell_pt)]
            if alike:
                return alike[0] if len(alike) == 1 else None
        return None

    def _fresh(self, cell_pt: float) -> list[list[_Stroke]]:
        # Every game imports this module, and planning a book must not wait for pikepdf to load.
        from apps.figures.pdf import figure_pdf
        from apps.pdfread.document import read_document

        if cell_pt not in self._drawn:
            faces = range(self.size + 1)
            pdf = figure_pdf(*(face_figure(face, self.style, cell_pt, self.size) for face in faces))
            with read_document(pdf) as document:
                self._drawn[cell_pt] = [
                    _strokes(sheet.drawing.marks, sheet.box.middle) for sheet in document.sheets
                ]
        return self._drawn[cell_pt]


def _outline(font: harfbuzz.Font, glyph: int) -> tuple[Any, ...]:
    pen = RecordingPen()
    font.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.value)


def _strokes(marks: Iterable[Mark], middle: Point) -> list[_Stroke]:
    strokes = []
    for mark in flattened(iter(marks)):
        points = [mark.box[:2], mark.box[2:]]
        if isinstance(mark, Path):
            kind: tuple[Any, ...] = (mark.fill, mark.stroke, tuple(map(len, mark.subpaths)))
            points += [point for subpath in mark.subpaths for point in subpath]
        elif isinstance(mark, Picture):
            pixels = b"" if mark.image is None else mark.image.read_raw_bytes()
            kind = (hashlib.sha256(pixels).digest(),)
        else:
            kind = (mark.text,)
        coordinates = (value for x, y in points for value in (x - middle[0], y - middle[1]))
        strokes.append(_Stroke(kind, tuple(coordinates)))
    return strokes


def _match(printed: list[_Stroke], drawn: list[_Stroke], cell_pt: float) -> bool:
    return [stroke.kind for stroke in printed] == [stroke.kind for stroke in drawn] and all(
        abs(found - wanted) <= _TOLERANCE * cell_pt
        for one, other in zip(printed, drawn, strict=True)
        for found, wanted in zip(one.coordinates, other.coordinates, strict=True)
    )
