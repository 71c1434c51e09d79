"""What a built-in picture is made of."""

from typing import NamedTuple

from apps.figures.model import BLACK, Color, Segments
from apps.figures.outlines import circle, traced

RED, ORANGE, YELLOW, CREAM = "#ea4f47", "#ffab47", "#ffdc4f", "#ffefd0"
GREEN, LIME, BLUE, SKY = "#45a857", "#b5e07a", "#4aa8e8", "#c4e8fb"
PINK, PURPLE, BROWN, TAN = "#ffb3cb", "#9a6bd8", "#a86c3d", "#ebc594"
GRAY, SLATE = "#c9cdd3", "#6d7280"


class Piece(NamedTuple):
    outline: Segments
    fill: Color | None = None
    outlined: bool = True
    detail: bool = False


class Drawing(NamedTuple):
    name: str
    pieces: tuple[Piece, ...]


def part(outline: str | Segments, fill: Color | None = None) -> Piece:
    return Piece(traced(outline) if isinstance(outline, str) else outline, fill)


def patch(outline: str | Segments, fill: Color) -> Piece:
    return part(outline, fill)._replace(outlined=False)


def fine(piece: Piece) -> Piece:
    return piece._replace(detail=True)


def eye(x: float, y: float, radius: float = 4.6) -> Piece:
    return patch(circle(x, y, radius), BLACK)


def drawing(name: str, *pieces: Piece) -> Drawing:
    return Drawing(name, pieces)
