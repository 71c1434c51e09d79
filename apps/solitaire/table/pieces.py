"""Tiles on a table. Lengths are in half cells, since a crosswise double sticks out by one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from apps.solitaire.deal import Move

CELL = 2


class Point(NamedTuple):
    """A place or a direction, with y running down."""

    x: int
    y: int

    def step(self, direction: "Point", length: int = CELL) -> "Point":
        return Point(self.x + direction.x * length, self.y + direction.y * length)

    @property
    def sideways(self) -> tuple["Point", "Point"]:
        return Point(self.y, -self.x), Point(-self.y, self.x)


RIGHT, LEFT, DOWN, UP = Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of_cells(cls, first: Point, second: Point) -> "Area":
        (left, right), (top, bottom) = sorted((first.x, second.x)), sorted((first.y, second.y))
        return cls(left - 1, top - 1, right + 1, bottom + 1)

    @classmethod
    def around(cls, areas: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def grown(self, by: int) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Area") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, other: "Area") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )


@dataclass(frozen=True)
class Piece:
    """A tile in its place. `number` is its turn, the foundation's being 1.

    `near` and `far` are the middles of the cells that show `faces[0]` and `faces[1]`.
    """

    number: int
    faces: Move
    near: Point
    far: Point

    @property
    def area(self) -> Area:
        return Area.of_cells(self.near, self.far)

    @property
    def middle(self) -> Point:
        return Point((self.near.x + self.far.x) // 2, (self.near.y + self.far.y) // 2)

    @property
    def upright(self) -> bool:
        return self.near.x == self.far.x

    @property
    def is_double(self) -> bool:
        return self.faces[0] == self.faces[1]

    @property
    def reading_order(self) -> Move:
        """The faces from left to right, or from top to bottom."""
        first, second = self.faces
        return (first, second) if self.near < self.far else (second, first)


def transposed(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple(
        Piece(it.number, it.faces, Point(it.near.y, it.near.x), Point(it.far.y, it.far.x))
        for it in pieces
    )


@dataclass(frozen=True)
class Tag:
    """The free cell where a piece's number is printed. `side` points to it from the piece."""

    middle: Point
    side: Point

    @property
    def area(self) -> Area:
        return Area.of_cells(self.middle, self.middle)


def tag_pieces(pieces: Sequence[Piece], table: Area) -> dict[int, Tag] | None:
    """A tag for each piece's number, or None if some piece has no room for one."""
    areas = {piece.number: piece.area for piece in pieces}

    def crowding(piece: Piece, tag: Tag) -> int:
        reach = tag.area.grown(1)
        return sum(reach.overlaps(areas[other]) for other in areas if other != piece.number)

    options = {}
    for piece in pieces:
        free = [
            tag
            for tag in _tags_beside(piece)
            if table.holds(area := tag.area) and not any(map(area.overlaps, areas.values()))
        ]
        # A number that touches only its own tile cannot be misread.
        options[piece.number] = sorted(free, key=lambda tag: crowding(piece, tag))
    tags: dict[int, Tag] = {}
    for number in sorted(options, key=lambda number: len(options[number])):
        taken = [tag.area for tag in tags.values()]
        clear = (tag for tag in options[number] if not any(map(tag.area.overlaps, taken)))
        if (tag := next(clear, None)) is None:
            return None
        tags[number] = tag
    return tags


def _tags_beside(piece: Piece) -> list[Tag]:
    sides, ends = ((RIGHT, LEFT), (UP, DOWN)) if piece.upright else ((UP, DOWN), (RIGHT, LEFT))
    middle = piece.middle
    return [
        *(Tag(middle.step(side), side) for side in sides),
        *(Tag(middle.step(end, 3), end) for end in ends),
        *(
            Tag(middle.step(side).step(end, shift), side)
            for shift in ((CELL,) if piece.is_double else (1,))
            for side in sides
            for end in ends
        ),
    ]
