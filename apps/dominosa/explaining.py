"""A solve as typed steps, by the same rules that grade."""

from collections.abc import Iterable, Iterator, Sequence

from apps import limits
from apps.dominosa.board import Board, Placement, tile_set
from apps.dominosa.counting import count_tilings
from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule
from apps.dominosa.steps import Step
from apps.dominosa.trace import Entry, Trace


def explain(board: Board) -> tuple[Step, ...]:
    """The plainest step each time, less those that lead nowhere, for as long as a rule applies."""
    return tuple(_steps(Trace(board))) if _can_be_traced(board) else ()


def next_steps(board: Board, laid: Iterable[Placement]) -> tuple[Step, ...]:
    """The steps from a reader's tiles to one more tile.

    There are none if the board is done, if no rule leads on, or if no tiling has those tiles.
    """
    placements = {(min(placement), max(placement)) for placement in laid}
    numbers = [n for n, placement in enumerate(board.shape.placements) if placement in placements]
    if (
        not _can_be_traced(board)
        or len(numbers) < len(placements)
        or _has_rivals(board, placements)
    ):
        return ()
    trace = Trace(board, numbers)
    blocked = [n for n, step in enumerate(trace.blocked_at) if step < 0 and n not in numbers]
    if not trace.entries or not count_tilings(board, 1, blocked).found:
        return ()
    first = next(entry.leads_to for entry in trace.entries if not entry.strikes)
    return tuple(_steps(trace, first))


def steps_by(rule: Rule, board: Board, laid: Sequence[Placement] = ()) -> tuple[Step, ...]:
    """What one rule finds by itself, once these tiles of some tiling are laid."""
    if not _can_be_traced(board) or _has_rivals(board, set(laid)):
        return ()
    return tuple(_steps(Trace(board, [board.shape.placements.index(p) for p in laid], rule)))


def _can_be_traced(board: Board) -> bool:
    return board.size <= limits.SOLVED_SIZE and board.holds_a_set


def _has_rivals(board: Board, placements: set[Placement]) -> bool:
    cells = {cell for placement in placements for cell in placement}
    tiles = set(map(board.tile_at, placements))
    return len(cells) < 2 * len(placements) or len(tiles) < len(placements)


def _steps(trace: Trace, leading_to: int | None = None) -> Iterator[Step]:
    ruled_out: set[int] = set()
    for entry in trace.entries:
        if leading_to in (None, entry.leads_to):
            yield _step(trace, entry, ruled_out)
            ruled_out.update(_strikes(trace, entry))


def _strikes(trace: Trace, entry: Entry) -> Sequence[int]:
    """A chain falls whole, even if only one of its links matters later."""
    if entry.reason in (Reason.CHAIN_REPEATS, Reason.CHAIN_STARVES):
        return [
            placement
            for placement, step in enumerate(trace.struck_at)
            if step == entry.number and trace.blocked_at[placement] > step
        ]
    return entry.strikes


def _step(trace: Trace, entry: Entry, ruled_out: set[int]) -> Step:
    board, shape, reason = trace.board, trace.shape, entry.reason
    cells = [item for item in entry.cited if item < len(shape.cells)]
    tiles = [item for item in entry.cited if item >= len(shape.cells)]
    starved = cells[:1] if reason is Reason.CHAIN_STARVES else []

    def still_open(items: list[int]) -> list[int]:
        placements = {placement for item in items for placement in trace.options_of[item]}
        return sorted(p for p in placements - ruled_out if trace.blocked_at[p] >= entry.number)

    def named(placements: Iterable[int]) -> tuple[Placement, ...]:
        return tuple(shape.placements[placement] for placement in placements)

    options = [] if reason is Reason.EVEN_SIDES else still_open(cells or tiles)
    tiles = tiles or sorted({trace.tile_of[p] for p in still_open(starved or cells)})
    if reason is Reason.EVEN_SIDES:
        tiles = []
    set_tiles = tile_set(board.size)
    return Step(
        board,
        reason,
        cells=tuple(shape.cells[cell] for cell in starved + sorted(cells[len(starved) :])),
        tiles=tuple(set_tiles[tile - len(shape.cells)] for tile in tiles),
        options=named(options),
        places=None if entry.strikes else shape.placements[entry.leads_to],
        strikes=named(_strikes(trace, entry)),
    )
