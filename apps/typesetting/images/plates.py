"""Each puzzle and answer as a picture by itself, with no caption, for laying out elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from apps.book.spec import BookPuzzle
from apps.dominosa.puzzle import Puzzle
from apps.figures.board import answer_figure, board_cell_pt, board_figure
from apps.figures.faces.style import FaceStyle
from apps.figures.model import WHITE, Figure, Path
from apps.figures.outlines import rectangle
from apps.figures.tiles import stack_columns, stack_figure
from apps.refusal import Refusal
from apps.typesetting.game import Fit, Game
from apps.units import INCH_PT

BOARD_PT = 5 * INCH_PT
MARGIN_PT = 9
# A stack's cell, as a share of the board's.
STACK_SHARE = 0.45
# Rooms to try in turn for a game that lays itself out; the last holds any page of any book.
ROOMS_PT = ((396, 576), (504, 684), (612, 842))


@dataclass(frozen=True)
class Plates:
    puzzle: Figure
    answers: tuple[Figure, ...]


def plates(game: Game, index: int, puzzle: BookPuzzle, tile_stack: bool) -> Plates:
    """The pictures of the puzzle at `index` in its section."""
    if isinstance(puzzle, Puzzle):
        return _board_plates(puzzle, game.faces, tile_stack)
    answer = _fit(game.fit_answer)
    answers = (_mounted(answer.draw(puzzle, each)) for each in range(game.answer_count(index)))
    return Plates(_mounted(_fit(game.fit_puzzle).draw(puzzle, 0)), tuple(answers))


def _board_plates(puzzle: Puzzle, faces: FaceStyle, tile_stack: bool) -> Plates:
    board = puzzle.board
    least_pt = faces.least_cell_pt(board.size)
    cell_pt = board_cell_pt(board.rows, board.columns, BOARD_PT, BOARD_PT)
    cell_pt = max(least_pt, min(cell_pt, faces.sharp_cell_pt(board.size)))
    figures = [board_figure(board, faces, cell_pt)]
    if tile_stack:
        tile_pt = max(least_pt, STACK_SHARE * cell_pt)
        columns = max(1, stack_columns(board.size, tile_pt, figures[0].width_pt))
        figures.append(stack_figure(board.size, faces, tile_pt, columns))
    answers = (_mounted(answer_figure(board, tiling, faces, cell_pt)) for tiling in puzzle.tilings)
    return Plates(_mounted(*figures), tuple(answers))


@lru_cache(maxsize=8)
def _fit(fit_in: Callable[[float, float], Fit | None]) -> Fit:
    for room in ROOMS_PT:
        if fit := fit_in(*room):
            return fit
    raise Refusal("These deals do not fit a page legibly. Choose numbers or pips for their faces.")


def _mounted(*figures: Figure) -> Figure:
    """The figures one above another, on white."""
    width_pt = max(figure.width_pt for figure in figures) + 2 * MARGIN_PT
    top_pt, placed = 0.0, []
    for figure in figures:
        placed.append(figure.at((width_pt - figure.width_pt) / 2, top_pt + MARGIN_PT))
        top_pt += figure.height_pt + 2 * MARGIN_PT
    return Figure(width_pt, top_pt, (Path(rectangle(0, 0, width_pt, top_pt), WHITE), *placed))
