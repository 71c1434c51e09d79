"""Given tiles: how many a board can have drawn in, and how they taper through a section."""

from collections.abc import Sequence
from hashlib import blake2b

from apps.dominosa.board import Board, Difficulty, Placement, Shape, Tiling, tile_set
from apps.dominosa.pace import Pace
from apps.refusal import Refusal

# The reader must be left enough tiles to need the level's rules. Boards are found readily with so
# many left, by measurement; with fewer they soon become too rare to search for.
LEAST_LEFT = 2
_LEFT = {
    Difficulty.TRIVIAL: LEAST_LEFT,
    Difficulty.BASIC: 8,
    Difficulty.HARD: 12,
    Difficulty.EXTREME: 14,
    Difficulty.AMBIGUOUS: 10,
}


def most_given(size: int, level: Difficulty, pace: Pace) -> int:
    return max(len(tile_set(size)) - _LEFT[level], 0)


def check_given(size: int, level: Difficulty, pace: Pace, first: int, last: int | None) -> None:
    most = most_given(size, level, pace)
    counts = {"given": first} if last is None else {"given": first, "given_last": last}
    fix = {name: min(max(n, 0), most) for name, n in counts.items() if not 0 <= n <= most}
    if fix:
        setting = next(iter(fix))
        allowed = f"0 to {most}" if most else "no"
        raise Refusal(
            f"{level.label} boards of size {size} can have {allowed} given tiles, not "
            f"{counts[setting]:,}: the rest must still make a puzzle of that level. "
            f"Give {fix[setting]}, or choose a larger size or an easier level.",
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
