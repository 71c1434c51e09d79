"""How far a position is from having just so many tilings. This only steers: CP-SAT proves.

What the rules leave open falls into *knots* that share no cell or tile, and the number of tilings
is the product of the knots' numbers. Eleven tilings need one knot of eleven, and a board with knots
of two and five is no nearer to that than one with a knot of five alone.
"""

from typing import Any

from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.only_place import only_place
from apps.dominosa.compiled.position import lay, option, rewind, strike

_GUESSES_PER_TILING = 4
# Moves that undo a knot far outnumber those that add to it, so a tiling weighs more than the
# annealing will give up.
_PER_TILING = 10
_PER_STRAY_KNOT = 6


@inner
def distance_from(position: Position, solutions: int) -> Any:
    """0 if there are that many tilings and each open placement is in one of them.

    Only place must have nothing to do. The position is left as it was found.
    """
    most, wanted = 2 * solutions, solutions
    distance = strays = stray = 0
    position.mark += 2
    for cell in range(position.cells):
        if position.settled[cell] or position.item_mark[0, cell] == position.mark:
            continue
        items, placements = _gather_knot(position, cell)
        tilings, used = _count_knot(position, items, most)
        distance += placements if tilings == most else placements - used
        if wanted % tilings == 0:
            wanted //= tilings
        else:
            strays += 1
            if not stray or abs(tilings - wanted) < abs(stray - wanted):
                stray = tilings
    if not strays:
        return distance + _PER_TILING * (wanted - 1)
    gap = wanted - stray if stray < wanted else min(stray - wanted, 3)
    return distance + _PER_TILING * max(gap, 1) + _PER_STRAY_KNOT * (strays - 1)


@inner
def _gather_knot(position: Position, cell: int) -> tuple[Any, Any]:
    """List the knot's items in `links`. Gives how many items and open placements it has."""
    position.links[0], position.item_mark[0, cell] = cell, position.mark
    done, items, choices = 0, 1, 0
    while done < items:
        item = position.links[done]
        done += 1
        choices += position.left[item]
        for which in range(position.left[item]):
            for end in range(3):
                other = position.items_of[option(position, item, which), end]
                if position.item_mark[0, other] != position.mark:
                    position.links[items], position.item_mark[0, other] = other, position.mark
                    items += 1
    return items, choices // 3


@inner
def _count_knot(position: Position, items: int, most: int) -> tuple[Any, Any]:
    """The knot's tilings (`most` if as many, or too hard to tell), and the placements they use."""
    struck_count, laid_count = position.struck_count, position.laid_count
    found = used = depth = guesses = 0
    while found < most:
        only_place(position)
        if not position.broken and position.laid_count - laid_count < items // 3:
            guesses += 1
            if guesses > _GUESSES_PER_TILING * most:
                found = most
                break
            branch = position.branches[depth]
            branch[0], branch[1] = position.struck_count, position.laid_count
            branch[2] = option(position, _tightest(position, items), 0)
            depth += 1
            lay(position, branch[2])
            continue
        if not position.broken:
            found += 1
            for which in range(laid_count, position.laid_count):
                used += position.link_mark[position.laid[which]] != position.mark
                position.link_mark[position.laid[which]] = position.mark
        if depth == 0:
            break
        depth -= 1
        branch = position.branches[depth]
        rewind(position, branch[0], branch[1])
        strike(position, branch[2])
    rewind(position, struck_count, laid_count)
    return found, used


@inner
def _tightest(position: Position, items: int) -> Any:
    """The knot's unsettled item with the fewest placements left."""
    best, fewest = 0, position.placements + 1
    for which in range(items):
        item = position.links[which]
        if 1 < position.left[item] < fewest:
            best, fewest = item, position.left[item]
    return best
