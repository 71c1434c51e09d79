"""A chain of dominoes as a figure: the answer to a challenge, or an example in the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from apps.figures.faces.style import FaceStyle
from apps.figures.fonts import SANS, Font
from apps.figures.model import BLACK, Figure, Group, Item, Path, Text
from apps.figures.outlines import rectangle
from apps.figures.tiles import domino_figure
from apps.solitaire.table.pieces import CELL, Area, Piece, Tag, tag_pieces
from apps.solitaire.variants import Rules
from apps.typesetting.prose.blocks import Sketch, Sketcher

LARGEST_CELL_PT = 30
LESSON_CELL_PT = 24
TURN_FONT = Font(SANS, 400)
# A turn's number has two digits, and one cell to stand in.
CELL_PER_TYPE_PT = 1.3


@dataclass(frozen=True)
class Dominoes:
    """One section's set, in its faces."""

    rules: Rules
    faces: FaceStyle

    @property
    def least_cell_pt(self) -> float:
        type_pt = self.faces.least_type_pt
        return max(self.faces.least_cell_pt(self.rules.size), CELL_PER_TYPE_PT * type_pt)

    def figure(self, faces: Sequence[int], cell_pt: float, upright: bool = False) -> Figure:
        first, second = faces
        size = self.rules.size
        return domino_figure(first, second, self.faces, cell_pt, size=size, upright=upright)

    def turn_type_pt(self, cell_pt: float) -> float:
        return max(self.faces.least_type_pt, round(0.34 * cell_pt, 1))


def table_cell_pt(table: Area, width_pt: float, height_pt: float) -> float:
    return min(LARGEST_CELL_PT, CELL * width_pt / table.width, CELL * height_pt / table.height)


def chain_sketcher(
    dominoes: Dominoes, layouts: Sequence[Sequence[Piece]], most_cell_pt: float = LESSON_CELL_PT
) -> Sketcher:
    """A chain for a lesson, in the first of its layouts that gives the largest dominoes."""
    most_pt = max(most_cell_pt, dominoes.least_cell_pt)
    options = [(pieces, _snug_table(pieces)) for pieces in layouts]

    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        def cell_on(table: Area) -> float:
            return min(most_pt, table_cell_pt(table, width_pt, height_pt))

        pieces, table = max(options, key=lambda option: cell_on(option[1]))
        cell_pt = cell_on(table)
        if cell_pt < dominoes.least_cell_pt:
            return None
        size = (table.width * cell_pt / CELL, table.height * cell_pt / CELL)
        return Sketch(*size, lambda: chain_figure(dominoes, pieces, table, cell_pt))

    return sketch


def _snug_table(pieces: Sequence[Piece]) -> Area:
    """The numbers go above and below, and at the sides only if they must."""
    around = Area.around(piece.area for piece in pieces)
    narrow = around._replace(top=around.top - CELL, bottom=around.bottom + CELL)
    return used_area(pieces, narrow if tag_pieces(pieces, narrow) else around.grown(CELL))


def used_area(pieces: Sequence[Piece], table: Area) -> Area:
    """What a chain and its numbers cover."""
    tags = _tags(pieces, table).values()
    return Area.around([*(piece.area for piece in pieces), *(tag.area for tag in tags)])


def _tags(pieces: Sequence[Piece], table: Area) -> dict[int, Tag]:
    tags = tag_pieces(pieces, table)
    if tags is None:
        raise ValueError("The chain leaves no room for its numbers.")
    return tags


def chain_figure(
    dominoes: Dominoes, pieces: Sequence[Piece], table: Area, cell_pt: float
) -> Figure:
    """Each tile has its turn beside it. The chain is centered across the table, at its top."""
    tags, used = _tags(pieces, table), used_area(pieces, table)
    step_pt = cell_pt / CELL
    items = [
        Group(
            (*piece_items(dominoes, piece, cell_pt), _turn(dominoes, piece, tag, cell_pt)), "Turn"
        )
        for piece in pieces
        for tag in [tags[piece.number]]
    ]
    left_pt = ((table.width - used.width) / 2 - used.left) * step_pt
    chain = Group(tuple(items), matrix=(1, 0, 0, 1, left_pt, -used.top * step_pt))
    return Figure(table.width * step_pt, table.height * step_pt, (chain,), "Chain")


def piece_items(dominoes: Dominoes, piece: Piece, cell_pt: float) -> Iterable[Item]:
    """A tile in its place. The foundation has a heavy outline."""
    area, step_pt = piece.area, cell_pt / CELL
    domino = dominoes.figure(piece.reading_order, cell_pt, piece.upright)
    left_pt, top_pt = area.left * step_pt, area.top * step_pt
    yield domino.at(left_pt, top_pt)
    if piece.number == 1:
        yield heavy_outline(left_pt, top_pt, domino, cell_pt)


def heavy_outline(left_pt: float, top_pt: float, domino: Figure, cell_pt: float) -> Path:
    weight_pt = max(1.8, 0.095 * cell_pt)
    outline = rectangle(
        left_pt + weight_pt / 2,
        top_pt + weight_pt / 2,
        domino.width_pt - weight_pt,
        domino.height_pt - weight_pt,
        0.14 * cell_pt,
    )
    return Path(outline, None, BLACK, weight_pt)


def _turn(dominoes: Dominoes, piece: Piece, tag: Tag, cell_pt: float) -> Text:
    """The number hugs the side of its cell that touches its tile."""
    type_pt = dominoes.turn_type_pt(cell_pt)
    height_pt = TURN_FONT.cap_height * type_pt
    reach_pt = cell_pt / 2 - 0.13 * cell_pt
    x = tag.middle.x * cell_pt / CELL - tag.side.x * reach_pt
    y = tag.middle.y * cell_pt / CELL - tag.side.y * (reach_pt - height_pt / 2) + height_pt / 2
    return Text(x, y, str(piece.number), TURN_FONT, type_pt, anchor=(1 - tag.side.x) / 2)
