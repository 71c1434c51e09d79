"""A figure: paths, text and pictures, in points, from its top left corner with y running down."""

from dataclasses import dataclass
from math import cos, radians, sin

from apps.figures.fonts import Font

Point = tuple[float, float]
# ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",), as in SVG.
Segment = tuple[str, *tuple[float, ...]]
Segments = tuple[Segment, ...]
Matrix = tuple[float, float, float, float, float, float]
# "#rrggbb". Equal channels are written to a PDF as gray.
Color = str

BLACK = "#000000"
WHITE = "#ffffff"
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
THINNEST_PT = 0.75


@dataclass(frozen=True)
class Path:
    """Filled by the even-odd rule, and stroked with round ends and corners."""

    segments: Segments
    fill: Color | None = None
    stroke: Color | None = None
    width_pt: float = THINNEST_PT
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Text:
    """One line on the baseline `y`. `anchor` is the share of its width that lies left of `x`."""

    x: float
    y: float
    text: str
    font: Font
    size_pt: float
    color: Color = BLACK
    anchor: float = 0
    tracking: float = 0
    kerned: bool = True


@dataclass(frozen=True)
class Raster:
    """A JPEG, or an 8-bit PNG that is not interlaced; gray or RGB, and never transparent."""

    data: bytes
    width: int
    height: int
    gray: bool

    @property
    def is_jpeg(self) -> bool:
        return self.data.startswith(b"\xff\xd8")


@dataclass(frozen=True)
class Image:
    x: float
    y: float
    width_pt: float
    height_pt: float
    raster: Raster


@dataclass(frozen=True)
class Use:
    """Another figure with its origin at (x, y). A file holds it once, however often it is used."""

    figure: "Figure"
    x: float = 0
    y: float = 0


@dataclass(frozen=True)
class Group:
    """Items under one transform. `tag` names them in a PDF; `clip` is in their own space."""

    items: tuple["Item", ...]
    tag: str = ""
    matrix: Matrix = IDENTITY
    clip: Segments = ()


Item = Path | Text | Image | Use | Group


@dataclass(frozen=True, eq=False)
class Figure:
    """Items inside a box. A `centered` figure has its origin in the middle of that box."""

    width_pt: float
    height_pt: float
    items: tuple[Item, ...]
    tag: str = ""
    centered: bool = False

    def at(self, x: float, y: float) -> Group:
        return Group(self.items, self.tag, (1, 0, 0, 1, x, y))

    @property
    def corner(self) -> Point:
        return (-self.width_pt / 2, -self.height_pt / 2) if self.centered else (0, 0)


def turned(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Turns clockwise about the origin, then moves the origin to (x, y)."""
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return (along, across, -across, along, x, y)


def points_of(segment: Segment) -> list[Point]:
    values = segment[1:]
    return list(zip(values[::2], values[1::2], strict=True))


def channels(color: Color) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


def mix(color: Color, other: Color, share: float) -> Color:
    """`color` moved toward `other`. Print allows no transparency, so tints are mixed instead."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def number(value: float) -> str:
    """A length as both writers spell it: to a thousandth of a point, and as short as can be."""
    text = f"{value:.3f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text
