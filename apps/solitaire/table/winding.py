"""A single chain, wound to and fro in rows.

    [1|2][2|4]4[4|0][0|        A tile that would pass the edge goes down instead, and the next
              4      5]        row starts below it. Rows are three cells apart, which leaves room
        [6|3][3|1][1|5]        for crosswise doubles and for each tile's number.

No tile's place depends on those after it, so a chain in play never shifts.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from apps.solitaire.deal import Move, Tile
from apps.solitaire.table.pieces import CELL, DOWN, LEFT, RIGHT, UP, Area, Piece, Point
from apps.solitaire.variants import Rules

Turn = tuple[int, Move]
"""A tile's number, and its faces in the order that the chain passes through them."""

# Kept free on each side for doubles that stick out at the end of a row, and for numbers.
MARGIN = 3
ROW_PITCH = 3 * CELL


def wind(foundation: Tile, line: Sequence[Move], columns: int) -> tuple[Piece, ...]:
    """A finished chain, from one end at the top left to the other, inside `winding_table`."""
    left, right = _arms(foundation, line)
    backward = [(number, (far, near)) for number, (near, far) in reversed(left)]
    turns = [*backward, (1, foundation), *right]
    rows = Area(MARGIN, 0, columns * CELL - MARGIN, 0)
    pieces = _wound(turns, Point(MARGIN - 1, 2 * CELL), RIGHT, DOWN, rows)
    return tuple(sorted(pieces, key=lambda piece: piece.number))


def winding_table(rules: Rules, columns: int) -> Area:
    """Holds any winning chain of these rules, with its numbers."""
    doubles = rules.size + 1
    length = (2 * rules.goal - doubles) * CELL
    # A row can fall a cell and a half short of the edge at either end.
    least_row = columns * CELL - 2 * MARGIN - 3 * CELL
    turns = ceil((length - least_row - CELL) / (least_row + 2 * CELL))
    # A turn off the end of a double drops half a cell further.
    return Area(0, 0, columns * CELL, 4 * CELL + turns * (ROW_PITCH + 1))


def wind_outward(foundation: Tile, line: Sequence[Move], columns: int) -> tuple[Piece, ...]:
    """A chain in play: the foundation in the middle, one arm winding up and the other down."""
    left, right = _arms(foundation, line)
    rows = Area(-columns, 0, columns, 0)
    crosswise = foundation[0] == foundation[1]
    near, far = (Point(0, -1), Point(0, 1)) if crosswise else (Point(-1, 0), Point(1, 0))
    pieces = (
        Piece(1, foundation, near, far),
        *_wound(left, Point(near.x, 0), LEFT, UP, rows),
        *_wound(right, Point(far.x, 0), RIGHT, DOWN, rows),
    )
    return tuple(sorted(pieces, key=lambda piece: piece.number))


def end_turns(foundation: Tile, line: Sequence[Move]) -> list[tuple[int, int]]:
    """For each end of a single chain: the number of the tile there, and the face left open."""
    arms = zip(_arms(foundation, line), foundation, strict=True)
    return [(arm[-1][0], arm[-1][1][1]) if arm else (1, face) for arm, face in arms]


def _arms(foundation: Tile, line: Sequence[Move]) -> tuple[list[Turn], list[Turn]]:
    """The tiles on each side of the foundation, outward."""
    arms: tuple[list[Turn], list[Turn]] = ([], [])
    ends = list(foundation)
    for number, move in enumerate(line, start=2):
        side = 1 if ends[1] == move[0] else 0
        arms[side].append((number, move))
        ends[side] = move[1]
    return arms


def _wound(
    turns: Iterable[Turn], tip: Point, heading: Point, onward: Point, rows: Area
) -> Iterator[Piece]:
    """`tip` is the middle of the cell to build on; `onward` is the way from row to row."""
    turning = after_double = False
    for number, faces in turns:
        double = faces[0] == faces[1]
        if turning:
            heading = Point(-heading.x, 0)
            near = tip.step(onward).step(heading, -1 if double else 0)
            far = tip = near.step(heading)
            turning = after_double = False
        elif double:
            tip = tip.step(heading)
            near, far, after_double = tip.step(onward, -1), tip.step(onward, 1), True
        elif rows.left < tip.step(heading, 2 * CELL).x < rows.right:
            near = tip.step(heading)
            far = tip = near.step(heading)
            after_double = False
        else:
            near = tip.step(onward, CELL + after_double)
            far = tip = near.step(onward)
            turning = True
        yield Piece(number, faces, near, far)
