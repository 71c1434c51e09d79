"""A solve as pictures: what stands on the board at each step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from apps.dominosa.board import Board, Cell, Placement
from apps.dominosa.steps import Step


@dataclass(frozen=True)
class Marks:
    """Named as `teaching_figure` takes them."""

    laid: tuple[Placement, ...] = ()
    fresh: tuple[Placement, ...] = ()
    options: tuple[Placement, ...] = ()
    struck: tuple[Placement, ...] = ()
    struck_before: tuple[Placement, ...] = ()
    shaded: tuple[Cell, ...] = ()


@lru_cache(maxsize=64)
def steps_of(board: Board, given: tuple[Placement, ...] = ()) -> tuple[Step, ...]:
    # Importing the rules loads Numba, which the pages that only show a board do without.
    from apps.dominosa.explaining import explain

    return explain(board, given)


def marks_after(steps: Sequence[Step], given: tuple[Placement, ...] = ()) -> Marks:
    """The picture for the last of these steps, with all that its sentence takes for granted.

    A cross stays until a tile covers one of its cells. The cells that the step speaks of are also
    crossed off from each neighbor with which they would make a tile that is already laid.
    """
    if not steps:
        return Marks(laid=given)
    *earlier, step = steps
    board = step.board
    laid = (*given, *(it.places for it in earlier if it.places))
    covered = {cell for placement in laid for cell in placement}
    used = set(map(board.tile_at, laid))
    closed = {placement for it in earlier for placement in it.strikes} | {
        placement
        for placement in board.shape.placements
        if board.tile_at(placement) in used and set(placement) & set(step.cells)
    }
    return Marks(
        laid=laid,
        fresh=(step.places,) if step.places else (),
        options=tuple(it for it in step.options if it != step.places),
        struck=step.strikes,
        struck_before=tuple(sorted(it for it in closed if covered.isdisjoint(it))),
        shaded=step.cells,
    )
