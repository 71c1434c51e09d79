"""A branching chain, given a place by a seeded search that keeps its arms a cell apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from random import Random

from apps.solitaire.deal import Move, Tile
from apps.solitaire.table.pieces import CELL, RIGHT, UP, Area, Piece, Point, tag_pieces, transposed

PRINTED_TABLE = Area(0, 0, 16 * CELL, 18 * CELL)
WIDE_TABLE = Area(0, 0, PRINTED_TABLE.bottom, PRINTED_TABLE.right)
PLAYING_TABLE = Area(-11 * CELL, -9 * CELL, 11 * CELL, 9 * CELL)
ATTEMPTS = 1_000
PLACEMENTS_PER_ATTEMPT = 120

_Placed = dict[int, tuple[Piece, Area]]


@dataclass(frozen=True)
class Tree:
    """Which tile is laid on which, by index. The foundation, tile 0, has the parent -1."""

    tiles: tuple[Move, ...]
    parents: tuple[int, ...] = (-1,)

    def is_double(self, index: int) -> bool:
        return self.tiles[index][0] == self.tiles[index][1]

    def hosts(self, face: int) -> list[int]:
        """The tiles with an open end that shows `face`, those that start no new arm first."""
        laid_on = Counter(
            (parent, it[0]) for parent, it in zip(self.parents, self.tiles, strict=True)
        )
        hosts = [
            index
            for index, (matched, other) in enumerate(self.tiles)
            if (face == other or (index == 0 and face == matched))
            and laid_on[index, face] < (3 + (index == 0) if matched == other else 1)
        ]
        return sorted(hosts, key=lambda index: laid_on[index, face])

    def grown(self, move: Move, parent: int) -> "Tree":
        return Tree((*self.tiles, move), (*self.parents, parent))

    def children(self, index: int) -> list[int]:
        return [child for child, parent in enumerate(self.parents) if parent == index]

    def below(self, index: int) -> list[int]:
        """Short arms first: backing up is cheapest in the arm that is laid last."""
        arms = sorted(([child, *self.below(child)] for child in self.children(index)), key=len)
        return [arm[0] for arm in reversed(arms)] + [tile for arm in arms for tile in arm[1:]]

    def neighbors(self, index: int) -> set[int]:
        """The tiles that this one may come close to: its parent, and all around a double."""
        parent = self.parents[index]
        if not self.is_double(parent):
            return {parent}
        return {parent, self.parents[parent], *self.children(parent)}


@lru_cache(maxsize=64)
def spread(
    foundation: Tile, line: tuple[Move, ...], attempts: int = ATTEMPTS, table: Area = PRINTED_TABLE
) -> tuple[Piece, ...] | None:
    """A finished chain inside the table, with room for its numbers either way round."""
    turned = Area(table.top, table.left, table.bottom, table.right)
    layouts = (pieces for _, pieces in _layouts(foundation, line, table, CELL, attempts))
    numbered = (
        pieces
        for pieces in layouts
        if tag_pieces(pieces, table) and tag_pieces(transposed(pieces), turned)
    )
    return next(numbered, None)


@lru_cache(maxsize=1_000)
def spread_outward(foundation: Tile, line: tuple[Move, ...]) -> tuple[Tree, tuple[Piece, ...]]:
    """A chain in play. Earlier tiles stay where they are, unless the last finds no room."""
    if not line:
        return Tree((foundation,)), (_first_piece(foundation, Point(0, 0)),)
    earlier, before = spread_outward(foundation, line[:-1])
    placed = {index: (piece, piece.area) for index, piece in enumerate(before)}
    # First try well short of the edge, which leaves this arm room to turn.
    for spare in (2 * CELL, 0):
        table = PLAYING_TABLE.grown(-spare)
        for host in earlier.hosts(line[-1][0]):
            tree = earlier.grown(line[-1], host)
            for piece in _places(tree, len(line), placed):
                if _is_clear(piece.area, tree.neighbors(len(line)), placed, table, CELL):
                    return tree, (*before, piece)
    return next(
        found
        for extra in count()
        for found in _layouts(
            foundation, line, PLAYING_TABLE.grown(extra), max(0, CELL - extra), 50
        )
    )


def _layouts(
    foundation: Tile, line: Sequence[Move], table: Area, gap: int, attempts: int = ATTEMPTS
) -> Iterator[tuple[Tree, tuple[Piece, ...]]]:
    chance = Random(0)
    inner = table.grown(-2 * CELL)
    for _ in range(attempts):
        # A line names the face that each tile is laid on, and leaves open which end with it.
        tree = Tree((foundation,))
        for move in line:
            hosts = tree.hosts(move[0])
            tree = tree.grown(move, hosts[int(chance.random() ** 4 * len(hosts))])
        start = Point(
            inner.left + int(chance.random() * inner.width),
            inner.top + int(chance.random() * inner.height),
        )
        if pieces := _attempt(tree, _first_piece(foundation, start), table, gap, chance):
            yield tree, pieces


def _attempt(
    tree: Tree, first: Piece, table: Area, gap: int, chance: Random
) -> tuple[Piece, ...] | None:
    order = [(index, tree.neighbors(index)) for index in tree.below(0)]
    placed = {0: (first, first.area)}

    def extend(depth: int) -> Iterator[bool]:
        """Yields once for each placement tried: whether every tile now has one."""
        yield depth == len(order)
        index, neighbors = order[depth]
        straight, *bent = _places(tree, index, placed)
        bent.sort(key=lambda _: chance.random())
        for piece in [straight, *bent] if chance.random() < 0.85 else [*bent, straight]:
            if _is_clear(area := piece.area, neighbors, placed, table, gap):
                placed[index] = (piece, area)
                yield from extend(depth + 1)
                del placed[index]

    steps = extend(0)
    if not any(islice(steps, PLACEMENTS_PER_ATTEMPT)):
        return None
    return tuple(placed[index][0] for index in range(len(tree.tiles)))


def _first_piece(foundation: Tile, middle: Point) -> Piece:
    along = UP if foundation[0] == foundation[1] else RIGHT
    return Piece(1, foundation, middle.step(along, -1), middle.step(along, 1))


def _places(tree: Tree, index: int, placed: _Placed) -> list[Piece]:
    """Where a tile could touch its parent at the right face, straight on first."""
    faces, parent = tree.tiles[index], placed[tree.parents[index]][0]
    along = Point((parent.far.x - parent.near.x) // CELL, (parent.far.y - parent.near.y) // CELL)
    ends = [(parent.far, along), (parent.near, Point(-along.x, -along.y))]
    if parent.is_double:
        cells = [_straight(parent.middle, side) for side in along.sideways]
        cells += [_straight(*end) for end in ends]
        cells += [bend for end in ends for bend in _bends(*end)]
    else:
        tip, heading = ends[faces[0] != parent.faces[1]]
        if tree.is_double(index):
            # This way round, the first of the double's own places leads straight on.
            middle, across = tip.step(heading), heading.sideways[1]
            cells = [(middle.step(across, -1), middle.step(across, 1))]
        else:
            cells = [_straight(tip, way) for way in (heading, *heading.sideways)]
            cells += _bends(tip, heading)
    return [Piece(index + 1, faces, near, far) for near, far in cells]


def _straight(tip: Point, heading: Point) -> tuple[Point, Point]:
    return tip.step(heading), tip.step(heading, 2 * CELL)


def _bends(tip: Point, heading: Point) -> list[tuple[Point, Point]]:
    ahead = tip.step(heading)
    return [(ahead, ahead.step(side)) for side in heading.sideways]


def _is_clear(area: Area, neighbors: set[int], placed: _Placed, table: Area, gap: int) -> bool:
    if not table.holds(area):
        return False
    reach = area.grown(gap)
    return not any(
        reach.overlaps(other) and (index not in neighbors or area.overlaps(other))
        for index, (_, other) in placed.items()
    )
