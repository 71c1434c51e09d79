"""Checks and hints for a Domino Logic puzzle that is part solved."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from apps.dominosa.board import Cell, Placement, Tiling
from apps.dominosa.phrases import name_place, name_tile, spelled
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.telling import Teller


@dataclass(frozen=True)
class Work:
    """What a solver has marked: tiles laid, and placements ruled out."""

    laid: Set[Placement]
    struck: Set[Placement]


@dataclass(frozen=True)
class Advice:
    """`wrong` are marks to take back. A hint rests on `cells` and `options`, and then `places` a
    tile or `strikes` some placements."""

    text: str
    title: str = ""
    wrong: tuple[Placement, ...] = ()
    cells: tuple[Cell, ...] = ()
    options: tuple[Placement, ...] = ()
    places: tuple[Placement, ...] = ()
    strikes: tuple[Placement, ...] = ()


def check(puzzle: Puzzle, work: Work) -> Advice:
    tiling = _nearest_tiling(puzzle, work)
    if wrong := _mistakes(tiling, work):
        count = spelled(len(wrong)).capitalize()
        subject = "mark is" if len(wrong) == 1 else "marks are"
        return Advice(f"{count} {subject} wrong, shown dashed in red.", "Not quite", wrong)
    left = len(tiling) - len(work.laid)
    if not left:
        return Advice("Every tile is in its place.", "Solved")
    return Advice(f"{left} {'tile' if left == 1 else 'tiles'} to go.", "All right so far")


def hint(puzzle: Puzzle, work: Work, name_face: Callable[[int], str]) -> Advice:
    """The solver's next step from this work. Mistakes come first: no step follows from them."""
    # Importing the rules loads Numba, which the pages that only show a board do without.
    from apps.dominosa.explaining import next_steps

    tiling = _nearest_tiling(puzzle, work)
    missing = [placement for placement in tiling if placement not in work.laid]
    if _mistakes(tiling, work) or not missing:
        return check(puzzle, work)
    for step in next_steps(puzzle.board, work.laid):
        if step.places or not work.struck >= set(step.strikes):
            return Advice(
                Teller.in_english(name_face).step(step),
                step.rule.label,
                cells=step.cells,
                options=step.options,
                places=(step.places,) if step.places else (),
                strikes=step.strikes,
            )
    tile = name_tile(puzzle.board.tile_at(missing[0]), name_face)
    text = (
        f"No rule settles another tile. One that works is the {tile} in {name_place(missing[0])}."
    )
    return Advice(text, "A choice", places=(missing[0],))


def _nearest_tiling(puzzle: Puzzle, work: Work) -> Tiling:
    """Where there are several, work is held to the one that it agrees with best."""
    return min(puzzle.tilings, key=lambda tiling: len(_mistakes(tiling, work)))


def _mistakes(tiling: Tiling, work: Work) -> tuple[Placement, ...]:
    right = set(tiling)
    return tuple(sorted({*(work.laid - right), *(work.struck & right)}))
