"""A section's efforts as the coordinates of a small chart."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT, EDGE = 720, 120, 8


@dataclass(frozen=True)
class Curve:
    least: float
    most: float
    line: str
    area: str
    dots: tuple[tuple[str, str], ...]
    width: int = WIDTH
    height: int = HEIGHT


def curve_of(efforts: Sequence[float]) -> Curve:
    """The scale starts at zero, so that a gentle rise looks gentle."""
    top = max(efforts) or 1
    gaps = len(efforts) - 1
    dots = tuple(
        (
            f"{EDGE + (WIDTH - 2 * EDGE) * (index / gaps if gaps else 0.5):.1f}",
            f"{HEIGHT - (HEIGHT - EDGE) * effort / top:.1f}",
        )
        for index, effort in enumerate(efforts)
    )
    line = " ".join(f"{x},{y}" for x, y in dots)
    area = f"{dots[0][0]},{HEIGHT} {line} {dots[-1][0]},{HEIGHT}"
    return Curve(min(efforts), max(efforts), line, area, dots if len(dots) <= 100 else ())
