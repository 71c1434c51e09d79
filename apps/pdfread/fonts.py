"""A font in a PDF: whether it is embedded, and what a string set in it says and measures."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Name, Object, Stream

from apps.pdfread.streams import content_of

_HEX = rb"<([0-9A-Fa-f\s]*)>\s*"
_CHARACTERS = re.compile(rb"beginbfchar(.*?)endbfchar", re.DOTALL)
_RANGES = re.compile(rb"beginbfrange(.*?)endbfrange", re.DOTALL)
_PAIR = re.compile(_HEX * 2)
_RANGE = re.compile(_HEX * 2 + rb"(?:" + _HEX + rb"|\[([^\]]*)\])")
_MOST_CODES = 65536
# How far glyphs reach below and above the baseline, in ems, accents included.
_REACH = (-0.3, 1.0)
# The standard fonts may omit their widths. Guessing wide only sends a page for a closer look.
_GUESSED_WIDTH = 0.7


class Run(NamedTuple):
    """`width` is in ems; word spacing applies to `spaces`."""

    text: str
    width: float
    glyphs: int
    spaces: int
    has_missing_glyph: bool


class PdfFont:
    def __init__(self, font: Object) -> None:
        self._font = font
        subtype = font.get(Name.Subtype)
        self._is_composite = subtype == Name.Type0
        self._is_drawn = subtype == Name.Type3
        self.face = font.DescendantFonts[0] if self._is_composite else font
        self._descriptor = self.face.get(Name.FontDescriptor, Dictionary())
        self.name = re.sub(r"^/([A-Z]{6}\+)?", "", _name(font.get(Name.BaseFont, Name.unnamed)))
        self._runs: dict[bytes, Run] = {}
        self._unit = 0.001
        self.em = 1.0
        if self._is_drawn:
            self._measure_drawn_font()
        self.descent, self.ascent = (reach * self.em for reach in _REACH)

    @property
    def program(self) -> Stream | None:
        keys = (Name.FontFile2, Name.FontFile3, Name.FontFile)
        streams = (self._descriptor.get(key) for key in keys)
        return next((stream for stream in streams if isinstance(stream, Stream)), None)

    @cached_property
    def is_embedded(self) -> bool:
        program = self.program
        return self._is_drawn or (program is not None and bool(program.read_raw_bytes()))

    def run(self, string: bytes) -> Run:
        if (known := self._runs.get(string)) is None:
            codes = self.codes(string)
            widths, default = self._widths
            known = self._runs[string] = Run(
                "".join(self._characters.get(code) or self._guess(code) for code in codes),
                self._unit * sum(widths.get(code, default) for code in codes),
                len(codes),
                0 if self._is_composite else string.count(b" "),
                self._font.get(Name.Encoding) == Name("/Identity-H") and 0 in codes,
            )
        return known

    def codes(self, string: bytes) -> list[int]:
        if not self._is_composite:
            return list(string)
        return [int.from_bytes(string[at : at + 2]) for at in range(0, len(string), 2)]

    def _guess(self, code: int) -> str:
        return "\ufffd" if self._is_composite else bytes([code]).decode("cp1252", "replace")

    def _measure_drawn_font(self) -> None:
        """A Type 3 font need not be one unit high; TeX's bitmap fonts are measured in pixels."""
        matrix = _numbers(self._font.FontMatrix)
        self._unit = abs(matrix[0])
        _, low, _, high = _numbers(self._font.get(Name.FontBBox, Array([0] * 4)))
        height = abs((high - low) * matrix[3])
        if height and not 0.3 < height < 4:
            self.em = height

    @cached_property
    def _widths(self) -> tuple[dict[int, float], float]:
        if self._is_composite:
            widths = dict(_composite_widths(self.face.get(Name.W, Array())))
            return widths, float(self.face.get(Name.DW, 1000))
        if Name.Widths not in self._font:
            return {}, 1000 * _GUESSED_WIDTH
        first = int(self._font.get(Name.FirstChar, 0))
        widths = dict(enumerate(_numbers(self._font.Widths), first))
        return widths, float(self._descriptor.get(Name.MissingWidth, 0))

    @cached_property
    def _characters(self) -> dict[int, str]:
        stream = self._font.get(Name.ToUnicode)
        return dict(_mapped(content_of(stream))) if isinstance(stream, Stream) else {}


def _name(name: Object) -> str:
    return name.unparse().decode("ascii", "replace").replace("#20", " ")[:80]


def _numbers(array: Any) -> list[float]:
    return [float(number) for number in array]


def _composite_widths(array: Any) -> Iterator[tuple[int, float]]:
    items = iter(array)
    for first, second in zip(items, items, strict=False):
        if isinstance(second, Array):
            yield from enumerate(_numbers(second), int(first))
        else:
            width = float(next(items, 0))
            yield from ((code, width) for code in range(_MOST_CODES)[int(first) : int(second) + 1])


def _mapped(cmap: bytes) -> Iterator[tuple[int, str]]:
    for block in _CHARACTERS.findall(cmap):
        for code, text in _PAIR.findall(block):
            yield _code(code), _text(text)
    for block in _RANGES.findall(cmap):
        for first, last, start, listed in _RANGE.findall(block):
            codes = range(_MOST_CODES)[_code(first) : _code(last) + 1]
            if listed:
                yield from zip(codes, map(_text, re.findall(_HEX, listed)), strict=False)
            elif text := _text(start):
                for step, code in enumerate(codes):
                    yield code, text[:-1] + chr(min(ord(text[-1]) + step, 0x10FFFF))


def _code(digits: bytes) -> int:
    return int(b"0" + b"".join(digits.split()), 16)


def _text(digits: bytes) -> str:
    compact = b"".join(digits.split())
    padded = compact.rjust(-(-len(compact) // 4) * 4, b"0")
    return bytes.fromhex(padded.decode()).decode("utf-16-be", "replace")
