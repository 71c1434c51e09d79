"""Finding the few groups of a face's cells that are worth trying.

A face has 2^(size + 2) groups, too many to try. So its cells are first matched to its tiles, one
each and two to the double. A cell *needs* the cells that were matched to the other tiles it could
be. A group with no tile to spare holds all that its members need, so every group that can
strike anything is made of single cells' needs.

A group is a set of bits, one for each of the face's cells in reading order.
"""

from typing import Any

from apps.dominosa.compiled.bits import lowest_bit
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import across, has_changed, option


@inner
def rank_cells(position: Position) -> None:
    for face in range(position.size + 1):
        position.taken[face] = 0
    for cell in range(position.cells):
        face = position.face[cell]
        position.rank[cell] = position.taken[face]
        position.showing[face, position.taken[face]] = cell
        position.taken[face] += 1


@inner
def match_face(position: Position, face: int, rule: int) -> tuple[Any, Any, Any]:
    """Fill in `needs`. Gives the face's bare cells, and the two that were given the double.

    No cell gets the double once it is laid, and none is bare if the rule can find nothing new.
    """
    changed = False
    for rank in range(position.size + 2):
        changed |= has_changed(position, position.showing[face, rank], rule)
    if not changed:
        return 0, 0, 0
    bare = list_partners(position, face)
    double = position.tile_item[face, face]
    for which in range(position.left[double]):
        served = position.items_of[option(position, double, which)]
        one, other = 1 << position.rank[served[0]] & bare, 1 << position.rank[served[1]] & bare
        if _share_out(position, face, bare & ~(one | other)):
            _close_needs(position)
            return bare, one, other
    return 0, 0, 0


@inner
def list_partners(position: Position, face: int) -> Any:
    """Fill in `partners`, `joins` and `can_double`. Gives the face's bare cells."""
    bare = position.can_double = 0
    for rank in range(position.size + 2):
        cell = position.showing[face, rank]
        position.partners[rank] = position.joins[rank] = 0
        if position.settled[cell]:
            continue
        bare |= 1 << rank
        for which in range(position.left[cell]):
            beside = across(position, option(position, cell, which), cell)
            position.partners[rank] |= 1 << position.face[beside]
            if position.face[beside] == face:
                position.joins[rank] |= 1 << position.rank[beside]
                position.can_double |= 1 << rank
    return bare


@inner
def _share_out(position: Position, face: int, cells: int) -> bool:
    """Give each of these cells a tile of its own other than the double, if that can be done."""
    given = 0
    for rank in range(position.size + 2):
        if cells >> rank & 1:
            gained = _find_tile(position, face, rank, given)
            if not gained:
                return False
            given |= gained
    for rank in range(position.size + 2):
        position.needs[rank] = 0
        wanted = position.partners[rank] & given
        while wanted:
            position.needs[rank] |= 1 << position.taker[lowest_bit(wanted)]
            wanted &= wanted - 1
    return True


@inner
def _find_tile(position: Position, face: int, newcomer: int, given: int) -> Any:
    """Move cells on to other tiles until one comes free. Gives the bit of the tile newly in use."""
    asked = 1 << face
    position.queue[0], head, tail = newcomer, 0, 1
    while head < tail:
        rank = position.queue[head]
        head += 1
        wanted = position.partners[rank] & ~asked
        asked |= wanted
        if wanted & ~given:
            partner = free = lowest_bit(wanted & ~given)
            while rank != newcomer:
                released = position.taken[rank]
                position.taker[partner], position.taken[rank] = rank, partner
                partner, rank = released, position.asked_by[released]
            position.taker[partner], position.taken[rank] = rank, partner
            return 1 << free
        while wanted:
            partner = lowest_bit(wanted)
            wanted &= wanted - 1
            position.asked_by[partner] = rank
            position.queue[tail] = position.taker[partner]
            tail += 1
    return 0


@inner
def _close_needs(position: Position) -> None:
    """Fill in `all_needs`: each cell, the cells that it needs, those that they need, and so on."""
    all_needs = position.all_needs
    for rank in range(position.size + 2):
        all_needs[rank] = position.needs[rank] | 1 << rank
    for through in range(position.size + 2):
        further = all_needs[through]
        for rank in range(position.size + 2):
            all_needs[rank] |= further * (all_needs[rank] >> through & 1)


@inner
def is_repeat(position: Position, rank: int) -> bool:
    """Cells that need each other make the same group."""
    repeat = False
    for earlier in range(rank):
        repeat |= position.all_needs[earlier] == position.all_needs[rank]
    return repeat


@inner
def with_needs(position: Position, members: int, among: int) -> int:
    """The members and, as far as they are `among` these cells, all that they need in turn."""
    waiting = members
    while waiting:
        added = position.needs[lowest_bit(waiting)] & among & ~members
        waiting = waiting & (waiting - 1) | added
        members |= added
    return members
