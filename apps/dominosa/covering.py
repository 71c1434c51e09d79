"""Covering a shape with blank tiles, before any face is chosen."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from apps.dominosa.board import Cell, Shape, Tiling


@lru_cache(maxsize=64)
def first_covering(shape: Shape) -> Tiling | None:
    """Some way to cover the shape, if there is one.

    Colored like a checkerboard, a covering is a perfect matching of dark cells to light ones.
    """
    partner: dict[Cell, Cell] = {}
    for cell in shape.cells:
        if cell not in partner and not _make_room(shape, partner, cell):
            return None
    return tuple((cell, partner[cell]) for cell in shape.cells if cell < partner[cell])


def _make_room(shape: Shape, partner: dict[Cell, Cell], start: Cell) -> bool:
    """Cover `start` by sliding a line of tiles toward the nearest bare cell."""
    reached_from: dict[Cell, Cell] = {}
    frontier = deque([start])
    while frontier:
        cell = frontier.popleft()
        for other in shape.neighbors(cell):
            if other in reached_from:
                continue
            reached_from[other] = cell
            if other in partner:
                frontier.append(partner[other])
                continue
            bare: Cell | None = other
            while bare is not None:
                taker = reached_from[bare]
                freed = partner.get(taker)
                partner[taker], partner[bare] = bare, taker
                bare = freed
            return True
    return False


def coverings(shape: Shape) -> Iterator[Tiling]:
    """Every way to cover the shape. Only a small shape has few enough to list."""

    def extend(bare: frozenset[Cell]) -> Iterator[Tiling]:
        if not bare:
            yield ()
            return
        cell = min(bare)
        for other in shape.neighbors(cell):
            if other in bare:
                yield from (((cell, other), *rest) for rest in extend(bare - {cell, other}))

    return extend(frozenset(shape.cells))


@lru_cache(maxsize=64)
def fixed_placements(shape: Shape) -> Tiling:
    """The placements that every covering has, so that the outline alone gives them away."""
    covering = first_covering(shape) or ()
    partner = dict(covering) | {other: one for one, other in covering}

    def can_move(one: Cell, other: Cell) -> bool:
        # A tile can move only along with a whole ring of tiles that leads back to it.
        seen, frontier = {one}, deque([one])
        while frontier:
            cell = frontier.popleft()
            for beside in shape.neighbors(cell):
                if beside == other and cell != one:
                    return True
                if partner[beside] not in seen:
                    seen.add(partner[beside])
                    frontier.append(partner[beside])
        return False

    return tuple(placement for placement in covering if not can_move(*placement))
