"""Paths under construction, and how thin the lines that they make are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from apps.pdfread.geometry import Box, Matrix, Point, around, stretch, thickness_scale

Subpaths = Sequence[Sequence[Point]]

# A filled shape shorter than this is a dot, a dash or a letter's stem rather than a line.
_LEAST_RULE_PT = 12
_THICKEST_RULE_PT = 3
_FLUSH_PT = 0.01


def stroke_widths_pt(subpaths: Subpaths, width: float, matrix: Matrix) -> tuple[float, float]:
    """The thinnest and the thickest that the stroke gets under this transform."""
    least, most = stretch(matrix)
    if most - least > 1e-6:
        scales = [
            thickness_scale(matrix, x - last_x, y - last_y)
            for points in subpaths
            for (last_x, last_y), (x, y) in pairwise(points)
            if (x, y) != (last_x, last_y)
        ]
        least, most = min(scales, default=least), max(scales, default=most)
    return abs(width) * least, abs(width) * most


def rule_widths_pt(subpaths: Subpaths) -> Iterator[float]:
    """Lines that are filled instead of stroked: thin bars, and frames cut from a rectangle.

    Browsers and word processors draw every border and underline this way.
    """
    boxes = [around(points) for points in subpaths]
    for points, box in zip(subpaths, boxes, strict=True):
        if len(points) <= 6:
            yield from _thin(min(box.width, box.height), box)
    if len(boxes) == 2:
        inner, outer = sorted(boxes, key=lambda box: box.width * box.height)
        if outer.grown(_FLUSH_PT).holds(inner):
            for near, far in zip(inner, outer, strict=True):
                yield from _thin(abs(near - far), outer)


def _thin(width_pt: float, box: Box) -> Iterator[float]:
    if _FLUSH_PT < width_pt < _THICKEST_RULE_PT and max(box.width, box.height) >= _LEAST_RULE_PT:
        yield width_pt
