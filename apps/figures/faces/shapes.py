"""Faces as colored shapes. No two share an outline, so color is a help and never a need."""

from typing import NamedTuple

from apps.figures.faces.style import LEAST_CELL_PT, DrawnFaces
from apps.figures.model import BLACK, THINNEST_PT, WHITE, Color, Item, Path, Segments
from apps.figures.outlines import circle, moved, polygon, rectangle, star, traced

LIGHT, MIDDLE, DARK = "#d2d2d2", "#969696", "#4d4d4d"


class Shape(NamedTuple):
    name: str
    color: Color
    gray: Color
    # In a box of 100 by 100.
    outline: Segments


HEART = "M50 92C26 72 4 56 4 33C4 8 38 2 50 28C62 2 96 8 96 33C96 56 74 72 50 92Z"
CROSS = "M35 5L65 5L65 35L95 35L95 65L65 65L65 95L35 95L35 65L5 65L5 35L35 35Z"
MOON = "M62 4C28 2 8 26 8 51C8 92 62 112 92 76C44 84 26 32 62 4Z"
DROP = "M50 1C62 24 83 44 83 65C83 84 68 97 50 97C32 97 17 84 17 65C17 44 38 24 50 1Z"
CLOVER = "M30 30C18 -6 82 -6 70 30C106 18 106 82 70 70C82 106 18 106 30 70C-6 82 -6 18 30 30Z"
ARCH = "M6 88L6 56C6 -2 94 -2 94 56L94 88L66 88L66 58C66 36 34 36 34 58L34 88Z"

SHAPES = (
    Shape("circle", "#e5484d", DARK, circle(50, 50, 43)),
    Shape("triangle", "#2fb380", WHITE, polygon((50, 6), (97, 88), (3, 88))),
    Shape("square", "#2f7fd6", MIDDLE, rectangle(11, 11, 78, 78, 4)),
    Shape("star", "#ffd23f", LIGHT, star(50, 54, 5, 53, 23)),
    Shape("heart", "#ff9ec4", MIDDLE, traced(HEART)),
    Shape("diamond", "#7d4fc9", DARK, polygon((50, 0), (86, 50), (50, 100), (14, 50))),
    Shape("cross", "#ff9a2e", WHITE, traced(CROSS)),
    Shape("moon", "#9fdcf5", LIGHT, traced(MOON)),
    Shape("arrow", "#14777d", DARK, traced("M2 35L50 35L50 9L98 50L50 91L50 65L2 65Z")),
    Shape("ring", "#f7c9a0", LIGHT, circle(50, 50, 46) + circle(50, 50, 22)),
    Shape("bolt", "#d9ec4a", MIDDLE, traced("M44 0L80 0L60 37L86 37L28 100L42 56L16 56Z")),
    Shape("drop", "#3dbfe6", WHITE, traced(DROP)),
    Shape("hourglass", "#a5683a", MIDDLE, traced("M14 6L86 6L57 50L86 94L14 94L43 50Z")),
    Shape("clover", "#74c94a", LIGHT, traced(CLOVER)),
    Shape("arch", "#d13d9e", DARK, traced(ARCH)),
    Shape("crown", "#cdb8f5", WHITE, traced("M12 84L3 24L30 48L50 12L70 48L97 24L88 84Z")),
)


class Shapes(DrawnFaces):
    key = "shapes"

    def name(self, face: int) -> str:
        return self.wording.say(f"shape_{SHAPES[face].name}")

    def note(self, size: int) -> str:
        shapes = self.wording.listed([self.name(face) for face in range(size + 1)])
        return self.wording.say("faces_note_shapes", shapes=shapes)

    def least_cell_pt(self, size: int) -> float:
        return max(LEAST_CELL_PT, 1.4 * self.least_type_pt)

    def draw(self, face: int, cell_pt: float) -> tuple[Item, ...]:
        shape, side = SHAPES[face], 0.58 * cell_pt
        outline = moved(shape.outline, -side / 2, -side / 2, side / 100)
        fill = shape.color if self.color else shape.gray
        return (Path(outline, fill, BLACK, max(THINNEST_PT, 0.022 * cell_pt)),)
