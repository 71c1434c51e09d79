"""A quick count of tilings, to steer an Ambiguous board. The proof is CP-SAT's, not this."""

from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position
from apps.dominosa.compiled.only_place import only_place
from apps.dominosa.compiled.position import lay, option, rewind, strike

_GUESSES_PER_TILING = 4


@inner
def count_tilings(position: Position, most: int) -> int:
    """How many ways there are to finish, or `most` if as many or too hard to tell.

    Only place must have nothing to do, and the position is left as it was found.
    """
    struck_count, laid_count = position.struck_count, position.laid_count
    found = depth = guesses = 0
    while found < most:
        only_place(position)
        if not position.broken and position.laid_count < position.tiles:
            guesses += 1
            if guesses > _GUESSES_PER_TILING * most or depth == position.tiles:
                found = most
                break
            branch = position.branches[depth]
            branch[0], branch[1] = position.struck_count, position.laid_count
            branch[2] = option(position, _tightest(position), 0)
            depth += 1
            lay(position, branch[2])
            continue
        found += not position.broken
        if depth == 0:
            break
        depth -= 1
        branch = position.branches[depth]
        rewind(position, branch[0], branch[1])
        strike(position, branch[2])
    rewind(position, struck_count, laid_count)
    return found


@inner
def _tightest(position: Position) -> int:
    """An unsettled item with the fewest placements left."""
    best, fewest = 0, position.placements + 1
    for item in range(position.cells + position.tiles):
        if 1 < position.left[item] < fewest:
            best, fewest = item, position.left[item]
            if fewest == 2:
                break
    return best
