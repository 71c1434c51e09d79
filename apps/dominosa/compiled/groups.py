"""The two rules about groups of cells that show one face.

`matching` proposes the groups, as sets of bits, and each is judged here by counting.
"""

from apps.dominosa.compiled.bits import bit_count, lowest_bit
from apps.dominosa.compiled.codes import (
    DOUBLE_INSIDE,
    DOUBLE_TOUCHES,
    GROUP,
    GROUP_WITH_DOUBLE,
    TIGHT_GROUP,
)
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.matching import (
    is_repeat,
    list_partners,
    match_face,
    rank_cells,
    with_needs,
)
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import cite, conclude, doom, option


@inner
def group(position: Position) -> None:
    """Some cells of one face that cannot pair up, and have only as many tiles, need them all.

    1-5-2       These two 5s can only be the 1-5 or the 2-5, so one is each.
    2-5-1       Strike the 1-5 and the 2-5 wherever they use a third 5.
    """
    rank_cells(position)
    for face in range(position.size + 1):
        bare, one, other = match_face(position, face, GROUP)
        for rank in range(position.size + 2):
            if not bare >> rank & 1 or is_repeat(position, rank):
                continue
            members = position.all_needs[rank]
            if not members & position.can_double:
                _judge(position, face, members, False)
                continue
            # A member could be the double, so the group must hold a cell that was given it.
            for holder in (one, other):
                _judge(position, face, members | position.all_needs[lowest_bit(holder)], False)


@inner
def group_with_a_double(position: Position) -> None:
    """The same, where two of the cells can pair up, so that the double may cover both.

    1-5-5-1     Three 5s with only the 1-5 and the double: the double covers two
        |       of them and the 1-5 the third, so neither lies elsewhere.
      1-5       With three tiles to choose from, the double must still touch them.
    """
    rank_cells(position)
    for face in range(position.size + 1):
        bare, one, other = match_face(position, face, GROUP_WITH_DOUBLE)
        if not one:
            continue
        both = 0
        for holder in (one, other):
            _judge(position, face, position.all_needs[lowest_bit(holder)], True)
            both |= position.all_needs[lowest_bit(holder)]
        _judge(position, face, both, True)
        for rank in range(position.size + 2):
            cell = 1 << rank & bare & ~(one | other)
            if cell & both:
                # Leaving one needed cell out gives the group its tile as a spare.
                _judge(position, face, with_needs(position, one | other, bare & ~cell), True)
            elif cell and not is_repeat(position, rank):
                _judge(position, face, both | position.all_needs[rank], True)


@inner
def small_groups(position: Position, with_double: bool) -> None:
    """Judge every group of up to `widest_group` cells, where the two above find only enough.

    A group grows a cell at a time, and is dropped once it has more tiles than it may have cells.
    """
    widest, growing = position.widest_group, position.growing
    for face in range(position.size + 1):
        growing[0, 0], growing[0, 1], growing[0, 2] = 0, 0, list_partners(position, face)
        cells = 0
        while cells >= 0:
            untried = growing[cells, 2]
            if not untried:
                cells -= 1
                continue
            rank = lowest_bit(untried)
            growing[cells, 2] = untried = untried & (untried - 1)
            members = growing[cells, 0] | 1 << rank
            partners = growing[cells, 1] | position.partners[rank]
            if bit_count(partners) <= cells + 1:
                _judge(position, face, members, with_double)
            if cells + 1 < widest and bit_count(partners) <= widest:
                cells += 1
                growing[cells, 0], growing[cells, 1], growing[cells, 2] = members, partners, untried


@inner
def _judge(position: Position, face: int, members: int, with_double: bool) -> None:
    """Count a group's cells and tiles, and strike what the count rules out."""
    partners = joins = wanted_outside = 0
    for rank in range(position.size + 2):
        is_member = members >> rank & 1
        partners |= position.partners[rank] * is_member
        joins |= position.joins[rank] * is_member
        wanted_outside |= position.partners[rank] * (1 - is_member)
    spare = bit_count(partners) - bit_count(members)
    if (joins & members != 0) != with_double or spare > 0:
        return
    reason = DOUBLE_INSIDE if spare < 0 else DOUBLE_TOUCHES if with_double else TIGHT_GROUP
    claimed = (1 << face if reason == DOUBLE_TOUCHES else partners) & wanted_outside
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
