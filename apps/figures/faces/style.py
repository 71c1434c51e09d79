"""What every face style offers, and the two kinds: characters and drawings."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import ClassVar

from apps.figures.drawings.sets import BuiltIn
from apps.figures.fonts import SANS, Font, shape
from apps.figures.model import WHITE, Color, Figure, Item, Text, Use, channels
from apps.figures.pictures.pack import FacePack
from apps.units import MM_PT
from apps.wording.catalog import english
from apps.wording.sentences import Wording

FACES = 16
LEAST_CELL_PT = 4.5 * MM_PT
FACE_FONT = Font(SANS, 600)
# Presses drop grays under 10%, so the lightest keeps a little in hand.
LIGHTEST_GRAY = 222


@dataclass(frozen=True)
class FaceStyle(ABC):
    """One way to print faces, for one book's ink, least type size and wording.

    `size` is always the set's highest face: a board's marks are all as large as its widest allows.
    """

    color: bool = False
    least_type_pt: float = 7
    pack: FacePack | None = None
    built_in: BuiltIn = field(default_factory=BuiltIn)
    wording: Wording = field(default_factory=english)

    # As book files and the keys of the wording call the style, and as the studio does.
    key: ClassVar[str]
    # Whether the two faces of a solved tile read as one unless a line parts them.
    needs_divider: ClassVar[bool] = False
    characters: ClassVar[tuple[str, ...]] = ()

    @property
    def title(self) -> str:
        """The style as the rules page calls it."""
        return self.wording.say(f"faces_{self.key}")

    @abstractmethod
    def name(self, face: int) -> str:
        """The face as a sentence calls it."""

    @abstractmethod
    def note(self, size: int) -> str:
        """What the rules page must say about these faces."""

    @abstractmethod
    def least_cell_pt(self, size: int) -> float:
        """The smallest cell in which every face of the set is legible."""

    @abstractmethod
    def mark(self, face: int, size: int, cell_pt: float) -> Text | Use:
        """The face, for a cell centered on the origin."""

    def check(self, size: int, cell_pt: float) -> None:  # noqa: B027
        """Refuses if the set cannot be printed in cells this large. Vector faces always can."""

    def sharp_cell_pt(self, size: int) -> float:
        """The largest cell in which the faces still print sharply."""
        return inf

    def marks(
        self, placed: Iterable[tuple[int, float, float]], size: int, cell_pt: float
    ) -> tuple[Item, ...]:
        """The marks of (face, x, y) triples, each centered on its point."""
        marks = _marks(self, size, cell_pt)
        return tuple(_moved(marks[face], x, y) for face, x, y in placed)

    def ink(self, color: Color) -> Color:
        """`color`, or in a black-ink book the gray that stands for it."""
        if self.color or color == WHITE:
            return color
        red, green, blue = channels(color)
        gray = min(LIGHTEST_GRAY, round(0.299 * red + 0.587 * green + 0.114 * blue))
        return "#" + f"{gray:02x}" * 3


@lru_cache(maxsize=64)
def _marks(style: FaceStyle, size: int, cell_pt: float) -> tuple[Text | Use, ...]:
    return tuple(style.mark(face, size, cell_pt) for face in range(size + 1))


def _moved(mark: Text | Use, x: float, y: float) -> Item:
    if isinstance(mark, Use):
        return Use(mark.figure, x, y)
    return Text(x, y + mark.y, mark.text, mark.font, mark.size_pt, mark.color, 0.5, kerned=False)


class CharacterFaces(FaceStyle):
    """Faces that are real text. Type grows with the cell, but is never under the book's least."""

    # Type size and the widest face's width, as shares of a cell: by choice, and at most.
    USUAL = (0.56, 0.62)
    TIGHTEST = (0.76, 0.72)

    def name(self, face: int) -> str:
        return self.characters[face]

    def least_cell_pt(self, size: int) -> float:
        return max(LEAST_CELL_PT, self.least_type_pt / self._share(size, self.TIGHTEST))

    def mark(self, face: int, size: int, cell_pt: float) -> Text:
        type_pt = max(self.least_type_pt, round(cell_pt * self._share(size, self.USUAL), 1))
        baseline = FACE_FONT.cap_height * type_pt / 2
        text = self.characters[face]
        return Text(0, baseline, text, FACE_FONT, type_pt, anchor=0.5, kerned=False)

    def _share(self, size: int, shares: tuple[float, float]) -> float:
        lines = (shape(text, FACE_FONT, False) for text in self.characters[: size + 1])
        widest = max(sum(glyph.advance for glyph in line) for line in lines)
        return min(shares[0], shares[1] / widest)


class DrawnFaces(FaceStyle):
    """Faces that are drawn afresh for each cell size, so that their lines keep their weight."""

    @abstractmethod
    def draw(self, face: int, cell_pt: float) -> tuple[Item, ...]:
        """The drawing, centered on the origin and clear of an answer's tile outlines."""

    def mark(self, face: int, size: int, cell_pt: float) -> Use:
        return Use(_drawing(self, face, cell_pt))


@lru_cache(maxsize=512)
def _drawing(style: DrawnFaces, face: int, cell_pt: float) -> Figure:
    return Figure(cell_pt, cell_pt, style.draw(face, cell_pt), centered=True)
