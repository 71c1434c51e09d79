"""Given tiles: how many a board can have drawn in, and how they taper through a section."""

from collections.abc import Sequence
from hashlib import blake2b

from apps.dominosa.board import SIZES, Board, Difficulty, Placement, Shape, Tiling, tile_set
from apps.refusal import Refusal

LEAST_LEFT = 2

# The most for sizes 2, 3, 4 and so on; the last holds for all larger sizes. Each tile that is drawn
# in gives others away, and past these numbers boards of the level were measured to be too rare.
_MOST = {
    Difficulty.BASIC: (0, 2, 4, 7, 10, 11, 12),
    Difficulty.HARD: (0, 0, 1, 4, 6, 7, 8, 10),
    Difficulty.EXTREME: (0, 0, 1, 3, 5, 6),
    Difficulty.AMBIGUOUS: (0, 2, 4, 8, 12, 16, 20),
}


def most_given(size: int, level: Difficulty) -> int:
    if level is Difficulty.TRIVIAL:
        return len(tile_set(size)) - LEAST_LEFT
    by_size = _MOST[level]
    return by_size[min(size - SIZES[0], len(by_size) - 1)]


def check_given(size: int, level: Difficulty, first: int, last: int | None) -> None:
    most = most_given(size, level)
    counts = {"given": first} if last is None else {"given": first, "given_last": last}
    fix = {name: min(max(n, 0), most) for name, n in counts.items() if not 0 <= n <= most}
    if fix:
        setting = next(iter(fix))
        allowed = f"0 to {most}" if most else "no"
        raise Refusal(
            f"{level.label} boards of size {size} can have {allowed} given tiles, not "
            f"{counts[setting]:,}: the rest must still make a puzzle of that level. "
            f"Give {fix[setting]} instead. Trivial boards can have the most.",
            setting,
            fix,
        )


def givable(board: Board, tilings: Sequence[Tiling]) -> list[Placement]:
    """The placements that are in every tiling, in an order that scatters them over the board."""
    spelling = str(board.faces)
    return sorted(
        set(tilings[0]).intersection(*tilings[1:]),
        key=lambda placement: blake2b(f"{spelling}{placement}".encode()).digest(),
    )


def leaving_room(shape: Shape, choices: Sequence[int], count: int) -> list[int]:
    """So many of these placements, each the first that leaves the fewest dead ends.

    A cell with one free neighbor gives away its tile, whatever the faces are.
    """
    free, waiting, chosen = set(shape.cells), list(choices), []

    def dead_ends(number: int) -> int:
        covered = shape.placements[number]
        left = free.difference(covered)
        beside = {cell for end in covered for cell in shape.neighbors(end) if cell in left}
        return sum(len(left.intersection(shape.neighbors(cell))) < 2 for cell in beside)

    for _ in range(count):
        best = min(waiting, key=dead_ends)
        waiting.remove(best)
        chosen.append(best)
        free.difference_update(shape.placements[best])
    return chosen


def taper(first: int, last: int | None, count: int) -> list[int]:
    """How many tiles each of `count` puzzles is given: a straight line, to the nearest tile."""
    if last is None or count == 1:
        return [first] * count
    steps = count - 1
    return [(2 * (first * (steps - n) + last * n) + steps) // (2 * steps) for n in range(count)]
