"""The printed board, and the words that everything else is said in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from math import isqrt

Cell = tuple[int, int]  # row, column, from 0
Tile = tuple[int, int]  # low face, high face
Placement = tuple[Cell, Cell]  # the upper or left cell first
Tiling = tuple[Placement, ...]  # in reading order
Grid = tuple[tuple[int | None, ...], ...]

SIZES = range(2, 16)


class Difficulty(StrEnum):
    """The five levels that we make, then the three verdicts that only other boards get."""

    TRIVIAL = "trivial"
    BASIC = "basic"
    HARD = "hard"
    EXTREME = "extreme"
    AMBIGUOUS = "ambiguous"
    BEYOND = "beyond"
    UNSOLVABLE = "unsolvable"
    UNDECIDED = "undecided"

    @property
    def label(self) -> str:
        return self.value.capitalize()


GRADED_LEVELS = (Difficulty.TRIVIAL, Difficulty.BASIC, Difficulty.HARD, Difficulty.EXTREME)
LEVELS = (*GRADED_LEVELS, Difficulty.AMBIGUOUS)


@lru_cache(maxsize=64)
def tile_set(size: int) -> tuple[Tile, ...]:
    """The double-`size` set: 0-0, 0-1, ... 1-1, 1-2, ..."""
    return tuple((low, high) for low in range(size + 1) for high in range(low, size + 1))


def placements_as_lists(placements: Iterable[Placement]) -> list[list[list[int]]]:
    """As JSON has them."""
    return [[[*one], [*other]] for one, other in placements]


def placements_from_lists(lists: Iterable[Sequence[Sequence[int]]]) -> tuple[Placement, ...]:
    return tuple(((one[0], one[1]), (other[0], other[1])) for one, other in lists)


def cell_count(size: int) -> int:
    return (size + 1) * (size + 2)


def size_for(cells: int) -> int:
    """The size of the set that covers this many cells, or comes nearest."""
    return max(isqrt(cells) - 1, 0)


@dataclass(frozen=True)
class Shape:
    """The cells that a board has, in reading order, within its rows and columns."""

    rows: int
    columns: int
    cells: tuple[Cell, ...]

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "Shape":
        """These cells, moved up against the top and the left."""
        ordered = sorted(cells)
        top, left = ordered[0][0], min(column for _, column in ordered)
        moved = tuple((row - top, column - left) for row, column in ordered)
        return cls(moved[-1][0] + 1, max(column for _, column in moved) + 1, moved)

    @property
    def is_rectangle(self) -> bool:
        return len(self.cells) == self.rows * self.columns

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """Each cell's place in `cells`."""
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        """Every pair of neighboring cells, in reading order."""
        return tuple(
            ((row, column), other)
            for row, column in self.cells
            for other in ((row, column + 1), (row + 1, column))
            if other in self.numbers
        )

    @cached_property
    def ends(self) -> tuple[tuple[int, int], ...]:
        """`placements`, with each cell given by its number."""
        return tuple((self.numbers[one], self.numbers[other]) for one, other in self.placements)

    @cached_property
    def placements_at(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the numbers of the placements that cover it."""
        covering: list[list[int]] = [[] for _ in self.cells]
        for placement, ends in enumerate(self.ends):
            for cell in ends:
                covering[cell].append(placement)
        return tuple(map(tuple, covering))

    @cached_property
    def mask(self) -> str:
        """A line for each row: '#' for a cell and '.' for a hole."""
        return "\n".join(
            "".join("#" if (row, column) in self.numbers else "." for column in range(self.columns))
            for row in range(self.rows)
        )

    @cached_property
    def _placement_numbers(self) -> dict[Placement, int]:
        return {placement: number for number, placement in enumerate(self.placements)}

    def numbered(self, placements: Iterable[Placement]) -> list[int]:
        """Where each of these is in `placements`."""
        return [self._placement_numbers[placement] for placement in placements]

    def neighbors(self, cell: Cell) -> list[Cell]:
        row, column = cell
        around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        return [other for other in around if other in self.numbers]

    def filled(self, faces: Sequence[int]) -> "Board":
        """The board with these faces on the cells, in reading order."""
        if self.is_rectangle:
            starts = range(0, len(faces), self.columns)
            return Board(tuple(tuple(faces[start : start + self.columns]) for start in starts))
        face_at = dict(zip(self.cells, faces, strict=True))
        return Board(
            tuple(
                tuple(face_at.get((row, column)) for column in range(self.columns))
                for row in range(self.rows)
            )
        )

    def __hash__(self) -> int:
        return hash(self.mask)

    def __reduce__(self) -> tuple[type["Shape"], tuple[int, int, tuple[Cell, ...]]]:
        # Shapes travel to other processes with every chunk of work; the cached tables need not.
        return Shape, (self.rows, self.columns, self.cells)


@lru_cache(maxsize=64)
def rectangle(rows: int, columns: int) -> Shape:
    return Shape(rows, columns, tuple((r, c) for r in range(rows) for c in range(columns)))


@dataclass(frozen=True)
class Board:
    """Rows of faces, all of one length. None is a hole."""

    grid: Grid

    def __post_init__(self) -> None:
        object.__setattr__(self, "grid", tuple(map(tuple, self.grid)))

    def __getitem__(self, cell: Cell) -> int:
        face = self.grid[cell[0]][cell[1]]
        if face is None:
            raise KeyError(cell)
        return face

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def faces(self) -> list[int]:
        """The face on each of `cells`."""
        return [face for row in self.grid for face in row if face is not None]

    @cached_property
    def size(self) -> int:
        """Taken from the number of cells, so that one misprinted face does not change it."""
        return size_for(sum(len(row) - row.count(None) for row in self.grid))

    @property
    def shape(self) -> Shape:
        if not any(None in row for row in self.grid):
            return rectangle(self.rows, self.columns)
        return _shape_with_holes(tuple(tuple(f is not None for f in row) for row in self.grid))

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.shape.cells

    @cached_property
    def holds_a_set(self) -> bool:
        """Whether each face is there as often as one whole set has it."""
        size = self.size
        return Counter(self.faces) == dict.fromkeys(range(size + 1), size + 2)

    @property
    def game_id(self) -> str | None:
        """The ID in Simon Tatham's Dominosa, which can spell only the plain wide rectangle."""
        size, faces = self.size, self.faces
        if (self.rows, self.columns, len(faces)) != (size + 1, size + 2, cell_count(size)):
            return None
        return f"{size}:" + "".join([str(face) if face < 10 else f"[{face}]" for face in faces])

    def tile_at(self, placement: Placement) -> Tile:
        one, other = self[placement[0]], self[placement[1]]
        return (one, other) if one <= other else (other, one)

    def can_hold(self, placements: Sequence[Placement]) -> bool:
        """Whether these placements are on the board, and share no cell and no tile."""
        if not placements:
            return True
        return (
            set(placements) <= set(self.shape.placements)
            and len({cell for pair in placements for cell in pair}) == 2 * len(placements)
            and len(set(map(self.tile_at, placements))) == len(placements)
        )

    def is_tiled_by(self, tiling: Iterable[Placement]) -> bool:
        """Whether these placements cover each cell once and use each tile once."""
        placements, shape = list(tiling), self.shape
        return (
            set(placements) <= set(shape.placements)
            and tuple(sorted(cell for pair in placements for cell in pair)) == shape.cells
            and tuple(sorted(map(self.tile_at, placements))) == tile_set(self.size)
        )

    def __str__(self) -> str:
        width = max(len(str(face)) for face in self.faces)
        return "\n".join(
            " ".join(("." if face is None else str(face)).rjust(width) for face in row)
            for row in self.grid
        )


@lru_cache(maxsize=64)
def _shape_with_holes(present: tuple[tuple[bool, ...], ...]) -> Shape:
    cells = tuple((r, c) for r, row in enumerate(present) for c, there in enumerate(row) if there)
    return Shape(len(present), len(present[0]), cells)
