"""A board outside the book's pages: on its cover, and in an image export."""

from apps.dominosa.board import Board
from apps.dominosa.puzzle import Puzzle
from apps.figures.board import answer_figure, board_cell_pt, board_figure
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure
from apps.figures.tiles import stack_columns, stack_figure
from apps.typesetting.game import Plates, Showpiece
from apps.typesetting.layout.box import Box

BOARD_PT = 5 * 72
# A stack's cell, as a share of the board's.
STACK_SHARE = 0.45


def showpiece(puzzle: Puzzle, keep_faces: bool) -> Showpiece:
    """Each face becomes the next, so that tiles shown as found spoil no page of the book."""
    board, tiling = puzzle.board, puzzle.tilings[0]
    if not keep_faces:
        board = board.shape.filled([(face + 1) % (board.size + 1) for face in board.faces])
    return Showpiece(tuple(map(board.tile_at, tiling)), board, tiling)


def specimen(board: Board, faces: FaceStyle, room: Box, most_cell_pt: float) -> Figure | None:
    cell_pt = board_cell_pt(board.rows, board.columns, room.width_pt, room.height_pt)
    cell_pt = min(cell_pt, most_cell_pt, faces.sharp_cell_pt(board.size))
    is_legible = cell_pt >= faces.least_cell_pt(board.size)
    return board_figure(board, faces, cell_pt) if is_legible else None


def plates(puzzle: Puzzle, faces: FaceStyle, tile_stack: bool) -> Plates:
    board = puzzle.board
    least_pt = faces.least_cell_pt(board.size)
    cell_pt = board_cell_pt(board.rows, board.columns, BOARD_PT, BOARD_PT)
    cell_pt = max(least_pt, min(cell_pt, faces.sharp_cell_pt(board.size)))
    figures = [board_figure(board, faces, cell_pt)]
    if tile_stack:
        tile_pt = max(least_pt, STACK_SHARE * cell_pt)
        columns = max(1, stack_columns(board.size, tile_pt, figures[0].width_pt))
        figures.append(stack_figure(board.size, faces, tile_pt, columns))
    answers = (answer_figure(board, tiling, faces, cell_pt) for tiling in puzzle.tilings)
    return Plates(tuple(figures), tuple(answers))
