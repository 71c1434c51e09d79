"""The two rules about groups of cells that show one face.

A face has 2^(size + 2) groups, too many to try. So its cells are first matched to its tiles, one
each and two to the double. A cell *needs* the cells that were matched to the other tiles it could
be. A group with no tile to spare holds all that its members need, so the few groups worth trying
are made of single cells' needs. The matching only proposes: each group is judged by counting.

A group is a set of bits, one for each of the face's cells in reading order.
"""

from typing import Any

from apps.dominosa.compiled.bits import bit_count, lowest_bit
from apps.dominosa.compiled.codes import DOUBLE_INSIDE, DOUBLE_TOUCHES, TIGHT_GROUP
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import across, cite, conclude, doom, option


@inner
def group(position: Position) -> None:
    """Some cells of one face that cannot pair up, and have only as many tiles, need them all.

    1-5-2       These two 5s can only be the 1-5 or the 2-5, so one is each.
    2-5-1       Strike the 1-5 and the 2-5 wherever they use a third 5.
    """
    _rank_cells(position)
    for face in range(position.size + 1):
        bare, one, other = _match(position, face)
        for rank in range(position.size + 2):
            if not bare >> rank & 1:
                continue
            members = _with_needs(position, 1 << rank, bare)
            if members != bare:
                _judge(position, face, members, False)
                if one:
                    _judge(position, face, _with_needs(position, members | one, bare), False)
                    _judge(position, face, _with_needs(position, members | other, bare), False)


@inner
def group_with_a_double(position: Position) -> None:
    """The same, where two of the cells can pair up, so that the double may cover both.

    1-5-5-1     Three 5s with only the 1-5 and the double: the double covers two
        |       of them and the 1-5 the third, so neither lies elsewhere.
      1-5       With three tiles to choose from, the double must still touch them.
    """
    _rank_cells(position)
    for face in range(position.size + 1):
        bare, one, other = _match(position, face)
        if not one:
            continue
        _judge(position, face, _with_needs(position, one, bare), True)
        _judge(position, face, _with_needs(position, other, bare), True)
        both = _with_needs(position, one | other, bare)
        _judge(position, face, both, True)
        for rank in range(position.size + 2):
            cell = 1 << rank & bare & ~(one | other)
            if cell & both:
                # Leaving one needed cell out gives the group its tile as a spare.
                _judge(position, face, _with_needs(position, one | other, bare & ~cell), True)
            elif cell:
                _judge(position, face, _with_needs(position, both | cell, bare), True)


@inner
def _rank_cells(position: Position) -> None:
    for face in range(position.size + 1):
        position.taken[face] = 0
    for cell in range(position.cells):
        face = position.face[cell]
        position.rank[cell] = position.taken[face]
        position.showing[face, position.taken[face]] = cell
        position.taken[face] += 1


@inner
def _match(position: Position, face: int) -> tuple[Any, Any, Any]:
    """Fill in `needs`. Gives the face's bare cells, and the two that were given the double.

    No cell gets the double once it is laid, and none is bare if the board has no tiling.
    """
    bare = 0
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
    double = position.tile_item[face, face]
    for which in range(position.left[double]):
        served = position.items_of[option(position, double, which)]
        one, other = 1 << position.rank[served[0]] & bare, 1 << position.rank[served[1]] & bare
        if _share_out(position, face, bare & ~(one | other)):
            return bare, one, other
    return 0, 0, 0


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
def _with_needs(position: Position, members: int, among: int) -> int:
    """The members and, as far as they are `among` these cells, all that they need in turn."""
    waiting = members
    while waiting:
        added = position.needs[lowest_bit(waiting)] & among & ~members
        waiting = waiting & (waiting - 1) | added
        members |= added
    return members


@inner
def _judge(position: Position, face: int, members: int, with_double: bool) -> None:
    """Count a group's cells and tiles, and strike what the count rules out."""
    partners = joins = 0
    rest = members
    while rest:
        partners |= position.partners[lowest_bit(rest)]
        joins |= position.joins[lowest_bit(rest)]
        rest &= rest - 1
    spare = bit_count(partners) - bit_count(members)
    if (joins & members != 0) != with_double or spare > 0:
        return
    reason = DOUBLE_INSIDE if spare < 0 else DOUBLE_TOUCHES if with_double else TIGHT_GROUP
    claimed = 1 << face if reason == DOUBLE_TOUCHES else partners
    while claimed:
        partner = lowest_bit(claimed)
        claimed &= claimed - 1
        tile = position.tile_item[face, partner]
        cells_wanted = 2 if partner == face and reason == DOUBLE_INSIDE else 1
        for which in range(position.left[tile]):
            placement = option(position, tile, which)
            inside = 0
            for end in range(2):
                cell = position.items_of[placement, end]
                if position.face[cell] == face:
                    inside += members >> position.rank[cell] & 1
            if inside < cells_wanted:
                doom(position, placement)
    if position.doomed_count:
        for bit in range(position.size + 2):
            if members >> bit & 1:
                cite(position, position.showing[face, bit])
            if partners >> bit & 1:
                cite(position, position.tile_item[face, bit])
        conclude(position, reason, bit_count(members))
