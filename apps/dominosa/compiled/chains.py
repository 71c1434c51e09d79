"""The rule about either-or chains."""

from apps.dominosa.compiled.codes import CHAIN_REPEATS, CHAIN_STARVES, CHAINS_SHARE
from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.position import TILE, cite, conclude, doom, option


@inner
def chain(position: Position) -> None:
    """Cells with two placements left link those into two opposite chains, and one is laid whole.

          a   b   a         The inner cells are either-ors, so the a's stand or fall
        1---2---1---2       together. They hold the 1-2 twice: they fall.

    A chain also falls if it uses up every tile open to a cell that it does not cover. A tile that
    is in both chains is laid either way, so its other placements go.
    """
    unseen = position.mark
    for cell in range(position.cells):
        if position.left[cell] != 2 or position.link_mark[option(position, cell, 0)] > unseen:
            continue
        length = _follow(position, option(position, cell, 0))
        if not (_judge_side(position, length, 0) or _judge_side(position, length, 1)):
            _judge_both(position, length)


@inner
def _follow(position: Position, first: int) -> int:
    """Gather a pair of chains into `links`, marking each link `mark` less its side (0 or 1)."""
    position.mark += 2
    position.links[0], position.link_mark[first] = first, position.mark
    done, length = 0, 1
    while done < length:
        link = position.links[done]
        done += 1
        for end in range(2):
            cell = position.items_of[link, end]
            if position.left[cell] != 2:
                continue
            opposite = option(position, cell, 0) + option(position, cell, 1) - link
            if position.link_mark[opposite] < position.mark - 1:
                position.link_mark[opposite] = 2 * position.mark - 1 - position.link_mark[link]
                position.links[length] = opposite
                length += 1
    return length


@inner
def _judge_side(position: Position, length: int, side: int) -> bool:
    """Strike one of the two chains if laying it whole cannot work."""
    used, mark = position.item_mark[side], position.mark
    reason = culprit = 0
    for which in range(length):
        link = position.links[which]
        if position.link_mark[link] == mark - side:
            if used[position.items_of[link, TILE]] == mark:
                reason, culprit = CHAIN_REPEATS, position.items_of[link, TILE]
            for end in range(3):
                used[position.items_of[link, end]] = mark
    for which in range(length):
        tile = position.items_of[position.links[which], TILE]
        if reason or used[tile] != mark:
            continue
        for choice in range(position.left[tile]):
            for end in range(2):
                cell = position.items_of[option(position, tile, choice), end]
                if _is_starved(position, cell, side):
                    reason, culprit = CHAIN_STARVES, cell
    if not reason:
        return False
    for which in range(length):
        if position.link_mark[position.links[which]] == mark - side:
            doom(position, position.links[which])
    _conclude_chain(position, length, reason, culprit)
    return True


@inner
def _is_starved(position: Position, cell: int, side: int) -> bool:
    used = position.item_mark[side]
    for which in range(position.left[cell]):
        if used[position.items_of[option(position, cell, which), TILE]] != position.mark:
            return False
    return used[cell] != position.mark


@inner
def _judge_both(position: Position, length: int) -> None:
    for which in range(length):
        tile = position.items_of[position.links[which], TILE]
        if position.item_mark[0, tile] == position.item_mark[1, tile] == position.mark:
            for choice in range(position.left[tile]):
                placement = option(position, tile, choice)
                if position.link_mark[placement] < position.mark - 1:
                    doom(position, placement)
            if position.doomed_count:
                _conclude_chain(position, length, CHAINS_SHARE, tile)
                if not position.gathering:
                    return


@inner
def _conclude_chain(position: Position, length: int, reason: int, culprit: int) -> None:
    """Cites the repeated tile, starved cell or shared tile first, and then the either-or cells."""
    cite(position, culprit)
    for which in range(length):
        link = position.links[which]
        for end in range(2):
            cell = position.items_of[link, end]
            if position.left[cell] == 2 and option(position, cell, 0) == link:
                cite(position, cell)
    conclude(position, reason, length)
