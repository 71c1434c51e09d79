"""Common outlines, as the segments of a path."""

import re
from functools import lru_cache
from math import cos, pi, sin

import uharfbuzz as harfbuzz

from apps.figures.fonts import Font, load
from apps.figures.model import Point, Segment, Segments

# How far along its tangents a quarter circle's control points lie.
KAPPA = 0.5523


def line(*points: Point) -> Segments:
    return (("M", *points[0]), *(("L", *point) for point in points[1:]))


def polygon(*points: Point) -> Segments:
    return (*line(*points), ("Z",))


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Segments:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    near = radius * (1 - KAPPA)
    return (
        ("M", x + radius, y),
        ("L", right - radius, y),
        ("C", right - near, y, right, y + near, right, y + radius),
        ("L", right, bottom - radius),
        ("C", right, bottom - near, right - near, bottom, right - radius, bottom),
        ("L", x + radius, bottom),
        ("C", x + near, bottom, x, bottom - near, x, bottom - radius),
        ("L", x, y + radius),
        ("C", x, y + near, x + near, y, x + radius, y),
        ("Z",),
    )


def ellipse(x: float, y: float, across: float, down: float) -> Segments:
    wide, tall = across * KAPPA, down * KAPPA
    return (
        ("M", x + across, y),
        ("C", x + across, y + tall, x + wide, y + down, x, y + down),
        ("C", x - wide, y + down, x - across, y + tall, x - across, y),
        ("C", x - across, y - tall, x - wide, y - down, x, y - down),
        ("C", x + wide, y - down, x + across, y - tall, x + across, y),
        ("Z",),
    )


def circle(x: float, y: float, radius: float) -> Segments:
    return ellipse(x, y, radius, radius)


def ring_points(x: float, y: float, count: int, *radii: float) -> list[Point]:
    """`count` points round (x, y), clockwise from the top, taking `radii` in turn."""
    spokes = [(2 * pi * step / count, radii[step % len(radii)]) for step in range(count)]
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle, radius in spokes]


def star(x: float, y: float, points: int, outer: float, inner: float) -> Segments:
    return polygon(*ring_points(x, y, 2 * points, outer, inner))


def traced(commands: str) -> Segments:
    """SVG path data that keeps to absolute M, L, C and Z, one letter for each segment."""
    found = re.findall(r"([MLCZ])([^MLCZ]*)", commands)
    return tuple((letter, *map(float, numbers.split())) for letter, numbers in found)


def moved(segments: Segments, x: float = 0, y: float = 0, scale: float = 1) -> Segments:
    """The outline scaled about the origin and then moved. Line widths are not its to change."""
    result: list[Segment] = []
    for segment in segments:
        values = (value * scale + (x, y)[index % 2] for index, value in enumerate(segment[1:]))
        result.append((segment[0], *values))
    return tuple(result)


@lru_cache(maxsize=1024)
def glyph_outline(font: Font, glyph: int) -> Segments:
    """A glyph at a type size of 1, from the left end of its baseline."""
    em = load(font).face.upem
    segments: list[Segment] = []

    def add(letter: str, *values: float) -> None:
        segments.append((letter, *(value / (em, -em)[at % 2] for at, value in enumerate(values))))

    # With no function for quadratic curves, HarfBuzz gives them as cubic ones.
    pen = harfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: add("M", x, y))
    pen.set_line_to_func(lambda x, y, _: add("L", x, y))
    pen.set_cubic_to_func(lambda *values: add("C", *values[:6]))
    pen.set_close_path_func(lambda _: add("Z"))
    load(font).draw_glyph(glyph, pen, segments)
    return tuple(segments)
