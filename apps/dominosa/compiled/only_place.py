"""The Trivial rule."""

from apps.dominosa.compiled.codes import LONE_DOUBLE, LONE_PAIR, LONE_PARTNER
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import across, cite, lay, offer, option

# The order in which a reader notices them.
A_DOUBLE, A_CORNER, A_PAIR, A_CELL = range(4)


@inner
def only_place(position: Position) -> None:
    """A cell or a tile with one placement left takes it, and all its rivals go.

    0=0 1       The 0s touch nowhere else, so this is the double 0.
    1 2 2       No other tile can have either cell.
    """
    if position.explaining:
        # The newest first: a reader looks around the tile just drawn.
        for which in range(position.single_count - 1, -1, -1):
            if not position.settled[position.singles[which]]:
                _offer_single(position, position.singles[which])
        return
    while position.singles_done < position.single_count and not position.broken:
        item = position.singles[position.singles_done]
        position.singles_done += 1
        if not position.settled[item]:
            lay(position, option(position, item, 0))


@inner
def _offer_single(position: Position, item: int) -> None:
    if item < position.cells:
        bare_neighbors = 0
        for side in range(position.degree[item]):
            if not position.settled[across(position, position.touching[item, side], item)]:
                bare_neighbors += 1
        reason, width = LONE_PARTNER, A_CORNER if bare_neighbors == 1 else A_CELL
    else:
        served = position.items_of[option(position, item, 0)]
        if position.face[served[0]] == position.face[served[1]]:
            reason, width = LONE_DOUBLE, A_DOUBLE
        else:
            reason, width = LONE_PAIR, A_PAIR
    cite(position, item)
    offer(position, reason, width)
