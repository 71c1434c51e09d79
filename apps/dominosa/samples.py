"""Boards that look right but are not proved, for previews and cover art. Never for a page."""

from collections.abc import Mapping
from random import Random

from apps.dominosa.board import (
    Board,
    Cell,
    Difficulty,
    Placement,
    Shape,
    Tiling,
    size_for,
    tile_set,
)
from apps.dominosa.covering import first_covering
from apps.dominosa.hint import Hint
from apps.dominosa.pace import MOST_HINTS, PACED_LEVELS
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.reasons import Reason
from apps.dominosa.recipe import Recipe
from apps.dominosa.rules import rules_for
from apps.dominosa.step_hint import StepHint

# A step that is typical of each level, and how many more cells it takes in.
_SAMPLE_STEPS = {
    Difficulty.TRIVIAL: (Reason.LONE_PARTNER, 0),
    Difficulty.BASIC: (Reason.STARVED_CELL, 0),
    Difficulty.HARD: (Reason.TIGHT_GROUP, 2),
    Difficulty.EXTREME: (Reason.DOUBLE_INSIDE, 2),
    Difficulty.AMBIGUOUS: (None, 0),
}


def sample_puzzle(recipe: Recipe, index: int) -> Puzzle:
    """A random deal in the recipe's shape, showing its pins, given tiles, hints and answers."""
    if recipe.imported:
        return recipe.imported
    random = Random(f"{recipe.key}/{index}")
    tiling = _stirred(recipe.shape, random)
    tiles = random.sample(tile_set(recipe.size), len(tiling))
    faces: dict[Cell, int] = {}
    for placement, tile in zip(tiling, tiles, strict=True):
        faces.update(zip(placement, random.sample(tile, 2), strict=True))
    faces.update(recipe.pins)
    board = recipe.shape.filled([faces[cell] for cell in recipe.shape.cells])
    given_away = random.choice(tiling)
    hint = Hint(rules_for(recipe.difficulty)[-1], board.tile_at(given_away), given_away)
    shuffled = random.sample(tiling, len(tiling))
    hinted = shuffled[recipe.given :][: MOST_HINTS if recipe.difficulty in PACED_LEVELS else 2]
    return Puzzle(
        board,
        recipe.difficulty,
        (tiling,) * recipe.solutions,
        recipe.solutions,
        hint=hint,
        pace=recipe.pace if recipe.difficulty in PACED_LEVELS else None,
        given=tuple(sorted(shuffled[: recipe.given])),
        hints=tuple(_sample_hint(board, recipe.difficulty, placement) for placement in hinted),
    )


def random_deal(
    shape: Shape, pins: Mapping[Cell, int], random: Random
) -> tuple[Board, Tiling] | None:
    """A whole set laid at random, or None if this try left no tile that suits the pins."""
    tiling = _stirred(shape, random)
    left = random.sample(tile_set(size_for(len(shape.cells))), len(tiling))
    faces: dict[Cell, int] = {}
    for one, other in sorted(tiling, key=lambda cells: -sum(cell in pins for cell in cells)):
        ways = (way for tile in left for way in random.sample((tile, tile[::-1]), 2))
        suited = (way for way in ways if way == (pins.get(one, way[0]), pins.get(other, way[1])))
        if (way := next(suited, None)) is None:
            return None
        faces[one], faces[other] = way
        left.remove((min(way), max(way)))
    return shape.filled([faces[cell] for cell in shape.cells]), tiling


def _sample_hint(board: Board, level: Difficulty, placement: Placement) -> StepHint:
    tile, face = board.tile_at(placement), board[placement[0]]
    alike = [cell for cell in board.cells if board[cell] == face and cell != placement[0]]
    reason, others = _SAMPLE_STEPS[level]
    return StepHint(placement, tile, reason, (placement[0], *alike[:others]), face, (tile,))


def _stirred(shape: Shape, random: Random) -> Tiling:
    covering = first_covering(shape) or ()
    partner = dict(covering) | {other: one for one, other in covering}
    for row, column in random.choices(shape.cells, k=12 * len(shape.cells)):
        corner, right = (row, column), (row, column + 1)
        below, far = (row + 1, column), (row + 1, column + 1)
        if partner[corner] == right and partner.get(below) == far:
            partner.update({corner: below, below: corner, right: far, far: right})
        elif partner[corner] == below and partner.get(right) == far:
            partner.update({corner: right, right: corner, below: far, far: below})
    return tuple((cell, partner[cell]) for cell in shape.cells if cell < partner[cell])
