"""A board outside the book's pages: on its cover, and in an image export."""

from collections.abc import Container, Mapping
from random import Random

from apps.dominosa.board import Cell, tile_set
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.samples import random_deal
from apps.figures.board import board_cell_pt
from apps.figures.model import Figure
from apps.figures.tiles import chart_cell_pt, stack_columns
from apps.games.logic.look import STAIRCASE, Look
from apps.typesetting.game import Plates, Showpiece
from apps.typesetting.layout.box import Box

BOARD_PT = 5 * 72
# A stack's cell, as a share of the board's.
STACK_SHARE = 0.45
SPARE_TRIES = 200


def showpiece(puzzle: Puzzle, keep_faces: bool) -> Showpiece:
    """Each face becomes the next, so that the board is not plainly the book's own."""
    board, tiling = puzzle.board, puzzle.tilings[0]
    if not keep_faces:
        board = board.shape.filled([(face + 1) % (board.size + 1) for face in board.faces])
    return Showpiece(tuple(map(board.tile_at, tiling)), board, tiling)


def spare_showpiece(first: Puzzle, pins: Mapping[Cell, int], printed: Container[str]) -> Showpiece:
    """A new deal of the same shape and pins. If there is none, no tile is shown as found."""
    random = Random(str(first.board))
    for _ in range(SPARE_TRIES):
        if deal := random_deal(first.board.shape, pins, random):
            board, tiling = deal
            if fingerprint(board) not in printed:
                return Showpiece(tuple(map(board.tile_at, tiling)), board, tiling)
    return Showpiece(tile_set(first.board.size), first.board)


def specimen(puzzle: Puzzle, look: Look, room: Box, most_cell_pt: float) -> Figure | None:
    board, faces = puzzle.board, look.faces
    cell_pt = board_cell_pt(board.rows, board.columns, room.width_pt, room.height_pt)
    cell_pt = min(cell_pt, most_cell_pt, faces.sharp_cell_pt(board.size))
    is_legible = cell_pt >= faces.least_cell_pt(board.size)
    return look.board(puzzle, cell_pt) if is_legible else None


def plates(puzzle: Puzzle, look: Look, tile_stack: bool) -> Plates:
    board, faces = puzzle.board, look.faces
    least_pt = faces.least_cell_pt(board.size)
    cell_pt = board_cell_pt(board.rows, board.columns, BOARD_PT, BOARD_PT)
    cell_pt = max(least_pt, min(cell_pt, faces.sharp_cell_pt(board.size)))
    figures = [look.board(puzzle, cell_pt)]
    if tile_stack:
        tile_pt = max(least_pt, STACK_SHARE * cell_pt)
        columns = max(1, stack_columns(board.size, tile_pt, figures[0].width_pt))
        stairs_pt = min(tile_pt, chart_cell_pt(board.size, figures[0].width_pt, BOARD_PT))
        if look.prefers_staircase and stairs_pt >= least_pt:
            tile_pt, columns = stairs_pt, STAIRCASE
        figures.append(look.checklist(puzzle, tile_pt, columns))
    answers = (look.answer(puzzle, which, cell_pt) for which in range(len(puzzle.tilings)))
    return Plates(tuple(figures), tuple(answers))
