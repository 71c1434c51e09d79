"""Figures as PDF drawing operators. PDF's y runs up, so every y changes its sign here."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from typing import Protocol

from apps.figures.fonts import Font, Glyph, load, shape
from apps.figures.model import (
    IDENTITY,
    Color,
    Figure,
    Group,
    Image,
    Item,
    Path,
    Raster,
    Segments,
    Text,
    Use,
    channels,
    points_of,
)
from apps.figures.model import number as spell

# A book repeats a few dozen lengths some hundred thousand times.
number = lru_cache(maxsize=4096)(spell)

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Names(Protocol):
    """Gives the resource name of whatever the operators refer to."""

    def part(self, figure: Figure) -> str: ...
    def raster(self, raster: Raster) -> str: ...
    def font(self, font: Font, glyphs: Iterable[Glyph]) -> str: ...


def write(items: Iterable[Item], names: Names) -> str:
    lines: list[str] = []
    for is_text, run in groupby(items, lambda item: isinstance(item, Text)):
        if is_text:
            lines.append(_texts([item for item in run if isinstance(item, Text)], names))
            continue
        for item in run:
            match item:
                case Use(figure, x, y):
                    place = f"1 0 0 1 {number(x)} {number(-y)}"
                    lines.append(f"q {place} cm {names.part(figure)} Do Q")
                case Path():
                    lines.append(_path(item))
                case Group():
                    lines.append(_group(item, names))
                case Image(x, y, width, height, raster):
                    box = " ".join(map(number, (width, 0, 0, height, x, -y - height)))
                    lines.append(f"q {box} cm {names.raster(raster)} Do Q")
    return "\n".join(lines)


def _group(group: Group, names: Names) -> str:
    body = write(group.items, names)
    if group.clip:
        body = f"{_outline(group.clip)} W* n\n{body}"
    if group.matrix != IDENTITY:
        a, b, c, d, x, y = group.matrix
        # Three decimals of a sine would shift the far corner of a cover and thin its lines.
        turn = " ".join(f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in (a, -b, -c, d))
        body = f"{turn} {number(x)} {number(-y)} cm\n{body}"
    if group.clip or group.matrix != IDENTITY:
        body = f"q {body}\nQ"
    return f"/{group.tag} BMC {body}\nEMC" if group.tag else body


@cache
def _color(color: Color) -> str:
    values = [number(channel / 255) for channel in channels(color)]
    return f"{values[0]} g" if len(set(values)) == 1 else " ".join([*values, "rg"])


def _outline(segments: Segments) -> str:
    words = []
    for segment in segments:
        for x, y in points_of(segment):
            words += [number(x), number(-y)]
        words.append(OPERATORS[segment[0]])
    return " ".join(words)


def _path(path: Path) -> str:
    state = [_color(path.fill)] if path.fill else []
    if path.stroke:
        dash = " ".join(map(number, path.dash))
        state += [_color(path.stroke).upper(), f"{number(path.width_pt)} w 1 J 1 j [{dash}] 0 d"]
    paint = "B*" if path.fill and path.stroke else "S" if path.stroke else "f*"
    return f"{' '.join(state)} {_outline(path.segments)} {paint}" if path.segments else ""


def _texts(texts: list[Text], names: Names) -> str:
    words = ["BT"]
    color = style = ""
    pen_x = pen_y = 0.0
    for text in texts:
        if text.color != color:
            color = text.color
            words.append(_color(color))
        runs, width = _runs(text.text, text.font, text.kerned, text.tracking)
        # Each move is from the last, so rounding first keeps errors from adding up.
        x, y = round(text.x - text.anchor * width * text.size_pt, 3), round(-text.y, 3)
        move = f"{number(round(x - pen_x, 3))} {number(round(y - pen_y, 3))} Td "
        pen_x, pen_y = x, y
        for glyphs, shown in runs:
            wanted = f"{names.font(glyphs[0].font, glyphs)} {number(text.size_pt)} Tf"
            if wanted != style:
                style = wanted
                words.append(style)
            if rise := glyphs[0].rise:
                shown = f"{number(rise * text.size_pt)} Ts {shown} 0 Ts"
            words.append(move + shown)
            move = ""
        if move:
            words.append(move)
    return "\n".join([*words, "ET"])


@lru_cache(maxsize=1024)
def _runs(
    text: str, font: Font, kerned: bool, tracking: float
) -> tuple[tuple[tuple[tuple[Glyph, ...], str], ...], float]:
    """The line's runs of one font, each with the operator that shows it, and the line's width."""
    glyphs = shape(text, font, kerned)
    grouped = [tuple(run) for _, run in groupby(glyphs, lambda glyph: (glyph.font, glyph.rise))]
    width = sum(glyph.advance + tracking for glyph in glyphs) - tracking
    return tuple((run, _show(run, tracking)) for run in grouped), width


def _show(glyphs: tuple[Glyph, ...], tracking: float) -> str:
    pieces = []
    for glyph in glyphs:
        font = load(glyph.font)
        natural = font.get_glyph_h_advance(glyph.number) / font.face.upem
        before = round(-1000 * glyph.shift)
        after = round(1000 * (natural + glyph.shift - glyph.advance - tracking))
        pieces.append(f"{before or ''} <{glyph.number:04x}> {after or ''}".strip())
    shown = " ".join(pieces).replace("> <", "")
    return f"[{shown}] TJ" if " " in shown else f"{shown} Tj"
