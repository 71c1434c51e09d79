"""Every board of size 2, so that a request for all of a kind gets all of them."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import permutations, product

from apps.dominosa.board import Board, Difficulty, Shape, tile_set
from apps.dominosa.covering import coverings
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.grading import apply_rules
from apps.dominosa.pins import Pins

CENSUS_SIZE = 2


def boards_of_a_kind(
    shape: Shape, pins: Pins, difficulty: Difficulty, solutions: int
) -> dict[str, list[Board]]:
    """For each different puzzle, by fingerprint, all its spellings that show the pins."""
    spellings = defaultdict(list)
    for faces, tilings in _tilings_by_grid(shape).items():
        if tilings == solutions and all(faces[shape.numbers[cell]] == f for cell, f in pins):
            board = shape.filled(faces)
            spellings[fingerprint(board)].append(board)
    return {
        name: boards
        for name, boards in spellings.items()
        if solutions > 1 or apply_rules(boards[0])[0] == difficulty
    }


@lru_cache(maxsize=2)
def _tilings_by_grid(shape: Shape) -> Counter[tuple[int, ...]]:
    """Deal the set in every way onto every covering. A grid turns up once for each tiling."""
    ways = [sorted({tile, tile[::-1]}) for tile in tile_set(CENSUS_SIZE)]
    deals = [sum(order, ()) for turned in product(*ways) for order in permutations(turned)]
    grids: Counter[tuple[int, ...]] = Counter()
    for covering in coverings(shape):
        dealt_to = [cell for placement in covering for cell in placement]
        places = [dealt_to.index(cell) for cell in shape.cells]
        grids.update(tuple([deal[place] for place in places]) for deal in deals)
    return grids
