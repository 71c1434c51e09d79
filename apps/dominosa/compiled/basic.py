"""The three Basic rules. In the diagrams, x marks the placement that is struck."""

from typing import Any

from apps.dominosa.compiled.codes import (
    EVEN_SIDES,
    STARVATION,
    STARVED_CELL,
    STARVED_TILE,
    TWIN_CELLS,
)
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import (
    TILE,
    across,
    cite,
    conclude,
    doom,
    has_changed,
    option,
    serves,
)

_MOST_OVERLAPPED = 6  # each of a placement's two cells has three other placements


@inner
def starvation(position: Position) -> None:
    """Strike a placement that is a rival of every placement left to some cell or tile.

    1-2-1       The 1-2 has only these two places, and both need the 2.
      x         Laying the 2-3 would leave it none.
      3
    """
    for item in range(position.cells + position.tiles):
        if not 2 <= position.left[item] <= _MOST_OVERLAPPED:
            continue
        if not has_changed(position, item, STARVATION):
            continue
        if item < position.cells and _has_three_tiles(position, item):
            continue
        # A rival of them all is a rival of the first, so it shares one of the first's items.
        first = option(position, item, 0)
        for end in range(3):
            shared = position.items_of[first, end]
            if shared == item:
                continue
            for which in range(position.left[shared]):
                placement = option(position, shared, which)
                if _starves(position, placement, item):
                    doom(position, placement)
        if position.doomed_count:
            cite(position, item)
            reason = STARVED_CELL if item < position.cells else STARVED_TILE
            conclude(position, reason, position.left[item])


@inner
def _starves(position: Position, placement: int, item: int) -> bool:
    served = position.items_of[placement]
    for which in range(1, position.left[item]):
        other = option(position, item, which)
        if not (
            serves(position, other, served[0])
            | serves(position, other, served[1])
            | serves(position, other, served[TILE])
        ):
            return False
    return not serves(position, placement, item)


@inner
def twins(position: Position) -> None:
    """Strike a placement that would force two cells beside it into two copies of one tile.

    1-2-3       Each 2 can pair only with the 1 or the 3 in its row. Laying the 3-3
        x       would make both of them the 1-2, and there is only one.
    1-2-3
    """
    _find_cornered(position)
    for placement in range(position.placements):
        one, other = position.items_of[placement, 0], position.items_of[placement, 1]
        beside = position.cornered_count[one] + position.cornered_count[other]
        if beside < 2 or not position.is_open[placement]:
            continue
        for first in range(beside):
            cell, tile = _cornered_by(position, placement, first)
            for second in range(first):
                twin, twin_tile = _cornered_by(position, placement, second)
                if twin_tile != tile or _can_join(position, cell, twin):
                    continue
                if not (serves(position, placement, cell) or serves(position, placement, twin)):
                    doom(position, placement)
                    cite(position, cell)
                    cite(position, twin)
                    cite(position, tile)
                    conclude(position, TWIN_CELLS, position.left[cell] + position.left[twin])


@inner
def _find_cornered(position: Position) -> None:
    """For each cell, list the neighbors that could be only one tile if it were taken."""
    for cell in range(position.cells):
        position.cornered_count[cell] = 0
    for cell in range(position.cells):
        choices = position.left[cell]
        if choices < 2 or _has_three_tiles(position, cell):
            continue
        for lost in range(choices):
            tile, is_sole = _tile_of(position, cell, 0 if lost else 1), True
            for kept in range(choices):
                is_sole &= (kept == lost) | (_tile_of(position, cell, kept) == tile)
            if is_sole:
                taken = across(position, option(position, cell, lost), cell)
                entry = position.cornered[taken, position.cornered_count[taken]]
                entry[0], entry[1] = cell, tile
                position.cornered_count[taken] += 1


@inner
def _cornered_by(position: Position, placement: int, which: int) -> tuple[Any, Any]:
    """A cell and its one tile. `which` counts through the lists of both the placement's cells."""
    end = position.items_of[placement, 0]
    if which >= position.cornered_count[end]:
        which -= position.cornered_count[end]
        end = position.items_of[placement, 1]
    return position.cornered[end, which, 0], position.cornered[end, which, 1]


@inner
def _tile_of(position: Position, cell: int, which: int) -> Any:
    return position.items_of[option(position, cell, which), TILE]


@inner
def _has_three_tiles(position: Position, cell: int) -> Any:
    """Such a cell is safe: a placement takes from it one partner and one tile at most."""
    if position.left[cell] < 3:
        return False
    first, second = _tile_of(position, cell, 0), _tile_of(position, cell, 1)
    third = _tile_of(position, cell, 2)
    return (first != second) & (first != third) & (second != third)


@inner
def _can_join(position: Position, cell: int, other: int) -> bool:
    joined = False
    for which in range(position.left[cell]):
        joined |= serves(position, option(position, cell, which), other)
    return joined


@inner
def parity(position: Position) -> None:
    """Strike the only link between two areas that each have an even number of cells.

        o-o   o-o       Laying the link would leave three cells on each side,
        | |   | |       and tiles cover cells two at a time.
        o-o x o-o

    Such links are the bridges of a depth-first search: nothing below them reaches above.
    """
    for cell in range(position.cells):
        position.visit[cell] = position.tried[cell] = 0
    visits = 0
    for root in range(position.cells):
        if not position.visit[root] and not position.settled[root]:
            visits = _search_area(position, root, visits)
    if not position.explaining:
        conclude(position, EVEN_SIDES, 0)


@inner
def _search_area(position: Position, root: int, visits: int) -> int:
    cell = root
    while True:
        if not position.visit[cell]:
            position.visited[visits] = cell
            visits += 1
            position.visit[cell] = position.lowest[cell] = visits
        if position.tried[cell] < position.left[cell]:
            placement = option(position, cell, position.tried[cell])
            position.tried[cell] += 1
            beyond = across(position, placement, cell)
            if not position.visit[beyond]:
                position.came_by[beyond] = placement
                cell = beyond
            elif cell == root or placement != position.came_by[cell]:
                position.lowest[cell] = min(position.lowest[cell], position.visit[beyond])
            continue
        if cell == root:
            return visits
        below = visits - position.visit[cell] + 1
        if position.lowest[cell] == position.visit[cell] and below % 2 == 0:
            doom(position, position.came_by[cell])
            # Striking now would reorder the options that the search is walking through.
            if position.explaining:
                for which in range(visits - below, visits):
                    cite(position, position.visited[which])
                conclude(position, EVEN_SIDES, below)
        above = across(position, position.came_by[cell], cell)
        position.lowest[above] = min(position.lowest[above], position.lowest[cell])
        cell = above
