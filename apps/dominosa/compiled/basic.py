"""The three Basic rules. In the diagrams, x marks the placement that is struck."""

from typing import Any

from apps.dominosa.compiled.codes import EVEN_SIDES, STARVED_CELL, STARVED_TILE, TWIN_CELLS
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import TILE, across, cite, conclude, doom, option, serves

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
    for placement in range(position.placements):
        one, other = position.items_of[placement, 0], position.items_of[placement, 1]
        if not position.is_open[placement] or position.settled[one]:
            continue
        beside = position.left[one] + position.left[other]
        for first in range(beside - 1):
            cell, tile = _cornered(position, placement, first)
            if not tile:
                continue
            for second in range(first + 1, beside):
                twin, twin_tile = _cornered(position, placement, second)
                if twin_tile == tile and not _can_join(position, cell, twin):
                    doom(position, placement)
                    cite(position, cell)
                    cite(position, twin)
                    cite(position, tile)
                    break
            if position.doomed_count:
                conclude(position, TWIN_CELLS, position.left[cell] + position.left[twin])
                break


@inner
def _cornered(position: Position, placement: int, which: int) -> tuple[Any, Any]:
    """A cell that would lose a partner to the placement, and the one tile that it could then be.

    `which` counts through the open placements of one end and then of the other. The tile is 0,
    which is no tile's number, if the cell would keep a choice.
    """
    end = position.items_of[placement, 0]
    if which >= position.left[end]:
        which -= position.left[end]
        end = position.items_of[placement, 1]
    lost = option(position, end, which)
    cell = across(position, lost, end)
    if lost == placement:
        return cell, 0
    tile = 0
    for choice in range(position.left[cell]):
        kept = option(position, cell, choice)
        if kept != lost:
            if tile and tile != position.items_of[kept, TILE]:
                return cell, 0
            tile = position.items_of[kept, TILE]
    return cell, tile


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
