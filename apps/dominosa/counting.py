"""The proof: CP-SAT lists a board's tilings, knowing nothing of the rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from apps.dominosa import cpsat
from apps.dominosa.board import Board, Placement, Shape, Tiling

_WORK = 5.0
_WORK_PER_TILING = 0.002
_PLACEMENTS_KEPT = 300_000


@dataclass(frozen=True)
class Count:
    """At least `found` tilings exist; exactly that many if `complete`."""

    found: int
    complete: bool
    tilings: tuple[Tiling, ...]


def count_tilings(
    board: Board, most: int, without: Iterable[int] = (), given: Sequence[Placement] = ()
) -> Count:
    """Stops on finding `most`, or after a bounded amount of work.

    `without` holds the numbers of placements that are not to be used. Only tilings that have
    the `given` placements count.
    """
    if not board.holds_a_set or not board.can_hold(given):
        return Count(0, True, ())
    shape = board.shape
    model = _model(shape, board.faces)
    if unused := [cpsat.negated(placement) for placement in without]:
        model.constraints.add().bool_and.literals.extend(unused)
    if given:
        model.constraints.add().bool_and.literals.extend(shape.numbered(given))
    found, kept = 0, _PLACEMENTS_KEPT // (len(shape.cells) // 2)
    tilings: list[Tiling] = []

    def record(fetch: Callable[[], cpsat.Response]) -> bool:
        nonlocal found
        found += 1
        if found <= kept:
            tilings.append(tuple(compress(shape.placements, fetch().solution)))
        return found < most

    parameters = cpsat.parameters(_WORK + _WORK_PER_TILING * most)
    parameters.enumerate_all_solutions = True
    status = cpsat.search(model, parameters, record).status
    exhausted = status in (cpsat.Status.OPTIMAL, cpsat.Status.INFEASIBLE)
    return Count(found, exhausted and found < most, tuple(sorted(tilings)))


def _model(shape: Shape, faces: list[int]) -> cpsat.Model:
    placements_of = defaultdict(list)
    for placement, (one, other) in enumerate(shape.ends):
        placements_of[1 << faces[one] | 1 << faces[other]].append(placement)
    model = cpsat.copy_of(_covering_model(shape))
    add = model.constraints.add
    for placements in placements_of.values():
        add().exactly_one.literals.extend(placements)
    if 2 * len(placements_of) < len(faces):
        add().exactly_one.literals.extend([])  # some tile is nowhere on the board
    return model


@lru_cache(maxsize=16)
def _covering_model(shape: Shape) -> cpsat.Model:
    model = cpsat.boolean_model(len(shape.ends))
    for placements in shape.placements_at:
        model.constraints.add().exactly_one.literals.extend(placements)
    return model
