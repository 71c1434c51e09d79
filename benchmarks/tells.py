"""Whether generated boards have a habit that a reader could learn instead of solving.

Run as `python -m benchmarks.tells`.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from apps.dominosa.board import LEVELS, Cell, Shape
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.recipe import recipes_for
from apps.press.pool import stream_puzzles
from benchmarks.machine import print_table


@dataclass(frozen=True)
class Tells:
    across: float  # the share of tiles that lie across
    doubles_across: float
    doubles_on_rim: float  # the share of doubles' cells on the rim, over that of all cells
    low_face_first: float  # the share of other tiles with the lower face on top or on the left
    face_spread: float  # chi-square of faces by cell, per degree of freedom: 1 is chance


def measure(puzzles: Sequence[Puzzle]) -> Tells:
    shape, size = puzzles[0].board.shape, puzzles[0].board.size
    # A puzzle's tilings are sorted, so taking only the first would favor tiles across.
    laid = [(p.board, *pair) for p in puzzles for tiling in p.tilings for pair in tiling]
    doubles = [(one, other) for board, one, other in laid if board[one] == board[other]]
    low_first = sum(board[one] < board[other] for board, one, other in laid)
    seen = Counter((cell, p.board[cell]) for p in puzzles for cell in shape.cells)
    expected = len(puzzles) / (size + 1)
    misfit = sum((seen[cell, f] - expected) ** 2 for cell in shape.cells for f in range(size + 1))
    return Tells(
        across=sum(one[0] == other[0] for _, one, other in laid) / len(laid),
        doubles_across=sum(one[0] == other[0] for one, other in doubles) / len(doubles),
        doubles_on_rim=_rim_share(shape, [cell for pair in doubles for cell in pair])
        / _rim_share(shape, shape.cells),
        low_face_first=low_first / (len(laid) - len(doubles)),
        face_spread=misfit / expected / (size * len(shape.cells)),
    )


def _rim_share(shape: Shape, cells: Sequence[Cell]) -> float:
    return sum(len(shape.neighbors(cell)) < 4 for cell in cells) / len(cells)


def _row(size: int, level: str, count: int) -> list[object]:
    made = stream_puzzles(recipes_for(size, level, count), seed=1, jobs=1)
    tells = measure([puzzle for puzzle in made if isinstance(puzzle, Puzzle)])
    return [
        size,
        level.capitalize(),
        f"{tells.across:.1%}",
        f"{tells.doubles_across:.1%}",
        f"{tells.doubles_on_rim:.2f}",
        f"{tells.low_face_first:.1%}",
        f"{tells.face_spread:.2f}",
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="boards for each row")
    count = parser.parse_args().count
    header = ["Across", "Doubles across", "Doubles on the rim", "Low face first", "Face spread"]
    rows = (_row(size, level, count) for size in (6, 9) for level in LEVELS)
    print_table(["Size", "Level", *header], rows)


if __name__ == "__main__":
    main()
