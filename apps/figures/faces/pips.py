"""Faces as the spots of real dominoes, in the patterns of a double-fifteen set."""

from apps.figures.faces.style import LEAST_CELL_PT, DrawnFaces
from apps.figures.model import BLACK, Color, Item, Path, Point
from apps.figures.outlines import circle

CENTER = ((0.0, 0.0),)
SLANT = ((1.0, -1.0), (-1.0, 1.0))
CORNERS = (*SLANT, (-1.0, -1.0), (1.0, 1.0))
SIX = (*CORNERS, (-1.0, 0.0), (1.0, 0.0))
EIGHT = (*SIX, (0.0, -1.0), (0.0, 1.0))
FOUR_STEPS = (-1, -1 / 3, 1 / 3, 1)
SIDES = tuple((x, y) for x in (-1, 1) for y in FOUR_STEPS)
RIM = (*SIDES, *((x, y) for x in (-1 / 3, 1 / 3) for y in (-1, 1)))
PATTERNS: tuple[tuple[Point, ...], ...] = (
    (),
    CENTER,
    SLANT,
    SLANT + CENTER,
    CORNERS,
    CORNERS + CENTER,
    SIX,
    SIX + CENTER,
    EIGHT,
    EIGHT + CENTER,
    (*SIDES, (0, -1), (0, 1)),
    (*SIDES, (0, -1), (0, 0), (0, 1)),
    (*SIDES, *((0, y) for y in FOUR_STEPS)),
    RIM + CENTER,
    (*RIM, (1 / 3, -1 / 3), (-1 / 3, 1 / 3)),
    (*RIM, (1 / 3, -1 / 3), (-1 / 3, 1 / 3), (-1 / 3, -1 / 3)),
)
# Large sets give each number a color of its own, so that nobody has to count to fourteen.
COLORS = (
    *(BLACK, "#0b6fb8", "#1d7a3a", "#c62828", "#7a4a1e", "#23338f", "#c25a00", "#7b2d9b"),
    *("#00767a", BLACK, "#c2185b", "#5f6b12", "#44546a", "#0b6fb8", "#c62828", "#1d7a3a"),
)


def pips(face: int, cell_pt: float, color: Color) -> tuple[Item, ...]:
    """The spots of one face, centered on the origin."""
    spread, radius = (0.215, 0.08) if face <= 9 else (0.245, 0.062)
    spots = (
        circle(x * spread * cell_pt, y * spread * cell_pt, radius * cell_pt)
        for x, y in PATTERNS[face]
    )
    return (Path(sum(spots, ()), fill=color),) if face else ()


class Pips(DrawnFaces):
    key = "pips"
    needs_divider = True

    def name(self, face: int) -> str:
        return str(face)

    def note(self, size: int) -> str:
        return self.wording.say("faces_note_pips", last=size)

    def least_cell_pt(self, size: int) -> float:
        # Readers who need large type need large pips too.
        return max(LEAST_CELL_PT if size <= 9 else 17, 1.4 * self.least_type_pt)

    def draw(self, face: int, cell_pt: float) -> tuple[Item, ...]:
        return pips(face, cell_pt, COLORS[face] if self.color else BLACK)
