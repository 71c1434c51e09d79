"""The largest legible board, with its tile stack, that a slot can hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import floor
from operator import attrgetter

from apps.dominosa.board import tile_set
from apps.dominosa.puzzle import Puzzle
from apps.figures import tiles
from apps.figures.board import (
    EDGE_PT,
    board_cell_pt,
    board_origin,
    board_size,
)
from apps.figures.model import Figure
from apps.games.logic.look import STAIRCASE, Look, checklist_size
from apps.typesetting.game import LEAST_PUZZLE_CELL_PT, Fit
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.marks import centered
from apps.units import MM_PT

# A small set on a large page stops growing here, where a cell is already 32 mm wide.
MOST_PUZZLE_CELL_PT = 90
MOST_ANSWER_CELL_PT = 56
MOST_STACK_CELL_PT = 36
# A stack's cell stays under this share of the board's, so as not to outweigh it.
STACK_SHARE = 0.46
# Under this share, it looks lost beside the board and is fiddly to tick off.
_SLIGHT_STACK_SHARE = 0.3
# A staircase may cost the board this share of its cell, or any share while cells stay roomy.
_STAIRCASE_COST = 0.25
_ROOMY_CELL_PT = 12 * MM_PT
_STACK_GAP = 0.85
_STACK_LENGTHS = (1, 0.85, 0.7, 0.55)


@dataclass(frozen=True)
class _Stack:
    below: bool
    cell_pt: float
    columns: int
    board_cell_pt: float
    merit: float

    @property
    def gap_pt(self) -> float:
        return _STACK_GAP * self.cell_pt


@dataclass(frozen=True)
class Boards:
    """The most rows, columns and faces that any board of a section has."""

    rows: int
    columns: int
    size: int
    look: Look
    label_pt: float

    # The search takes milliseconds, and fitting a book to a length plans it many times over.
    @lru_cache(maxsize=256)  # noqa: B019
    def fit_puzzle(self, width_pt: float, height_pt: float, tile_stack: str) -> Fit | None:
        if tile_stack == "none":
            return self._alone(width_pt, height_pt)
        sides = (True, False) if tile_stack == "auto" else (tile_stack == "below",)

        def best_stack(staircase: bool) -> _Stack | None:
            choices = (self._stacks(width_pt, height_pt, below, staircase) for below in sides)
            stacks = filter(
                None, (max(each, key=attrgetter("merit"), default=None) for each in choices)
            )
            return max(stacks, key=lambda stack: (stack.board_cell_pt, stack.cell_pt), default=None)

        best = best_stack(staircase=False)
        if self.look.prefers_staircase and (stairs := best_stack(staircase=True)):
            in_rows_pt = best.board_cell_pt if best else 0
            if stairs.board_cell_pt >= min(_ROOMY_CELL_PT, (1 - _STAIRCASE_COST) * in_rows_pt):
                best = stairs
        return self._with_stack(best) if best else None

    def fit_answer(self, width_pt: float, height_pt: float) -> Fit | None:
        cell_pt = min(MOST_ANSWER_CELL_PT, self._cell_pt(width_pt, height_pt, 0))
        if cell_pt < self.look.faces.least_cell_pt(self.size):
            return None

        def draw(puzzle: Puzzle, which: int) -> Figure:
            return self.look.answer(puzzle, which, cell_pt)

        return Fit(*board_size(self.rows, self.columns, cell_pt), cell_pt, draw)

    @property
    def _least_cell_pt(self) -> float:
        # Two-digit column labels must not run together.
        labels_pt = 1.3 * self.label_pt if self.columns > 9 else 0
        return max(LEAST_PUZZLE_CELL_PT, self.look.faces.least_cell_pt(self.size), labels_pt)

    def _cell_pt(self, width_pt: float, height_pt: float, label_pt: float) -> float:
        """In tenths of a point, which keep the PDF's numbers short."""
        cell_pt = board_cell_pt(self.rows, self.columns, width_pt, height_pt, label_pt)
        return min(MOST_PUZZLE_CELL_PT, floor(10 * cell_pt) / 10)

    def _alone(self, width_pt: float, height_pt: float) -> Fit | None:
        cell_pt = self._cell_pt(width_pt, height_pt, self.label_pt)
        if cell_pt < self._least_cell_pt:
            return None

        def draw(puzzle: Puzzle, which: int) -> Figure:
            return self.look.board(puzzle, cell_pt, self.label_pt)

        return Fit(*board_size(self.rows, self.columns, cell_pt, self.label_pt), cell_pt, draw)

    def _stacks(
        self, width_pt: float, height_pt: float, below: bool, staircase: bool
    ) -> Iterator[_Stack]:
        """Legible pairs of board and stack, with the stack at several sizes and widths."""
        least_pt = self.look.faces.least_cell_pt(self.size)
        fewest = tiles.stack_columns if below else tiles.stack_columns_for_height
        for cell_pt in (least_pt, *range(2 * floor(least_pt / 2) + 2, MOST_STACK_CELL_PT + 1, 2)):
            lengths_pt = (share * (width_pt if below else height_pt) for share in _STACK_LENGTHS)
            widths = sorted({fewest(self.size, cell_pt, each) for each in lengths_pt} - {0})
            if staircase:
                fits = cell_pt <= tiles.chart_cell_pt(self.size, width_pt, height_pt)
                widths = [STAIRCASE] if fits else []
            for columns in widths:
                stack = self._stack(width_pt, height_pt, below, cell_pt, columns)
                balanced = cell_pt <= max(least_pt, STACK_SHARE * stack.board_cell_pt)
                if balanced and stack.board_cell_pt >= self._least_cell_pt:
                    yield stack

    def _stack(
        self, width_pt: float, height_pt: float, below: bool, cell_pt: float, columns: int
    ) -> _Stack:
        across_pt, down_pt = checklist_size(self.size, cell_pt, columns)
        gap_pt = _STACK_GAP * cell_pt
        if below:
            board_pt = self._cell_pt(width_pt, height_pt - down_pt - gap_pt, self.label_pt)
            juts = across_pt > self.columns * board_pt + cell_pt / 2
        else:
            board_pt = self._cell_pt(width_pt - across_pt - gap_pt, height_pt, self.label_pt)
            juts = down_pt > self.rows * board_pt + cell_pt / 2
        ragged = columns != STAIRCASE and len(tile_set(self.size)) % columns > 0
        # The board matters most, then the stack's size; and a stack should sit square to it.
        merit = board_pt * cell_pt**0.4 * (0.8 if juts else 1) * (0.91 if ragged else 1)
        merit *= min(1, cell_pt / (_SLIGHT_STACK_SHARE * max(board_pt, 1))) ** 2
        return _Stack(below, cell_pt, columns, board_pt, merit + columns / 1000)

    def _with_stack(self, stack: _Stack) -> Fit:
        board = Box(0, 0, *board_size(self.rows, self.columns, stack.board_cell_pt, self.label_pt))
        width_pt, height_pt = checklist_size(self.size, stack.cell_pt, stack.columns)
        # The stack lines up with the cells, and not with their labels.
        left_pt, top_pt = board_origin(self.label_pt)
        if stack.below:
            down_pt = board.height_pt + stack.gap_pt + height_pt
            whole = Box(0, 0, max(board.width_pt, width_pt), down_pt)
            board = whole.holding(board.width_pt, board.height_pt, down=0)
            beside = whole.holding(width_pt, height_pt, down=1)
            beside = beside.moved(min(beside.left_pt, (left_pt - EDGE_PT) / 2), 0)
        else:
            across_pt = board.width_pt + stack.gap_pt + width_pt
            whole = Box(0, 0, across_pt, max(board.height_pt, height_pt))
            top_pt = min(top_pt - EDGE_PT / 2, whole.height_pt - height_pt)
            beside = Box(across_pt - width_pt, top_pt, width_pt, height_pt)

        def draw(puzzle: Puzzle, which: int) -> Figure:
            parts = (
                (board, self.look.board(puzzle, stack.board_cell_pt, self.label_pt)),
                (beside, self.look.checklist(puzzle, stack.cell_pt, stack.columns)),
            )
            return Figure(whole.width_pt, whole.height_pt, tuple(centered(*part) for part in parts))

        return Fit(whole.width_pt, whole.height_pt, stack.board_cell_pt, draw)
