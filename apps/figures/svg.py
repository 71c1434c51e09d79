"""A figure as SVG that needs no font and no stylesheet, so it looks the same wherever it goes."""

import base64
import hashlib
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from apps.figures.fonts import Font, shape
from apps.figures.model import (
    IDENTITY,
    Figure,
    Group,
    Image,
    Item,
    Path,
    Segments,
    Text,
    Use,
    number,
)
from apps.figures.outlines import glyph_outline, moved

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def to_svg(figure: Figure, label: str = "", language: str = "") -> str:
    """`label` is what a screen reader says; without one the figure is taken for decoration."""
    writer = _Writer()
    body = writer.items(figure.items)
    width, height = number(figure.width_pt), number(figure.height_pt)
    left, top = map(number, figure.corner)
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    if language:
        role += f' xml:lang="{language}"'
    return (
        f'<svg {NAMESPACES} width="{width}pt" height="{height}pt" '
        f'viewBox="{left} {top} {width} {height}" {role}>'
        f"<defs>{''.join(writer.definitions.values())}</defs>"
        f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}
        self._parts: dict[Figure, str] = {}

    def items(self, items: Iterable[Item]) -> str:
        return "".join(self._item(item) for item in items)

    def _define(self, element: str, content: str) -> str:
        # Named by content, so that figures on one web page agree wherever their names do.
        name = "d" + hashlib.sha256(content.encode()).hexdigest()[:10]
        self.definitions[name] = f'<{element} id="{name}">{content}</{element}>'
        return name

    def _item(self, item: Item) -> str:
        match item:
            case Path():
                return _path(item)
            case Text():
                return self._text(item)
            case Use(figure, x, y):
                if figure not in self._parts:
                    self._parts[figure] = self._define("g", self.items(figure.items))
                return _use(self._parts[figure], x, y)
            case Image(x, y, width, height, raster):
                kind = "jpeg" if raster.is_jpeg else "png"
                return (
                    f'<image x="{number(x)}" y="{number(y)}" width="{number(width)}" '
                    f'height="{number(height)}" preserveAspectRatio="none" xlink:href='
                    f'"data:image/{kind};base64,{base64.b64encode(raster.data).decode()}"/>'
                )
            case Group(items, _, matrix, clip):
                body = self.items(items)
                if clip:
                    outline = f'<path clip-rule="evenodd" d="{_data(clip)}"/>'
                    body = f'<g clip-path="url(#{self._define("clipPath", outline)})">{body}</g>'
                if matrix == IDENTITY:
                    return body
                values = " ".join(str(round(value, 6)) for value in matrix)
                return f'<g transform="matrix({values})">{body}</g>'

    def _text(self, text: Text) -> str:
        glyphs, size = shape(text.text, text.font, text.kerned), text.size_pt
        width = sum(glyph.advance + text.tracking for glyph in glyphs) - text.tracking
        x, uses = text.x - text.anchor * width * size, []
        for glyph in glyphs:
            name = self._define("g", _glyph(glyph.font, glyph.number, size))
            uses.append(_use(name, x + glyph.shift * size, text.y - glyph.rise * size))
            x += (glyph.advance + text.tracking) * size
        return f'<g fill="{text.color}">{"".join(uses)}</g>'


def _use(name: str, x: float, y: float) -> str:
    return f'<use xlink:href="#{name}" x="{number(x)}" y="{number(y)}"/>'


def _data(segments: Segments) -> str:
    return "".join(segment[0] + " ".join(map(number, segment[1:])) for segment in segments)


def _path(path: Path) -> str:
    paint = f'fill="{path.fill}" fill-rule="evenodd"' if path.fill else 'fill="none"'
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{number(path.width_pt)}"'
    if path.dash:
        paint += f' stroke-dasharray="{" ".join(map(number, path.dash))}"'
    return f'<path {paint} d="{_data(path.segments)}"/>'


@lru_cache(maxsize=1024)
def _glyph(font: Font, glyph: int, size_pt: float) -> str:
    return f'<path d="{_data(moved(glyph_outline(font, glyph), scale=size_pt))}"/>'
