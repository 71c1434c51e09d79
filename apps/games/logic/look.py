"""A puzzle's three figures, drawn as its book asks: the board, the checklist and an answer."""

from dataclasses import dataclass

from apps.dominosa.board import tile_set
from apps.dominosa.puzzle import Puzzle
from apps.figures import tiles
from apps.figures.board import Lines, answer_figure, board_figure
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure

# In place of a checklist's number of columns.
STAIRCASE = 0


@dataclass(frozen=True)
class Look:
    faces: FaceStyle
    lines: Lines
    prefers_staircase: bool
    shaded_answers: bool

    def board(self, puzzle: Puzzle, cell_pt: float, label_pt: float = 0) -> Figure:
        return board_figure(
            puzzle.board, self.faces, cell_pt, label_pt, lines=self.lines, given=puzzle.given
        )

    def checklist(self, puzzle: Puzzle, cell_pt: float, columns: int) -> Figure:
        size, ticked = puzzle.board.size, set(map(puzzle.board.tile_at, puzzle.given))
        if columns == STAIRCASE:
            return tiles.chart_figure(size, self.faces, cell_pt, ticked)
        columns = min(columns, len(tile_set(size)))
        return tiles.stack_figure(size, self.faces, cell_pt, columns, ticked)

    def answer(self, puzzle: Puzzle, which: int, cell_pt: float) -> Figure:
        tiling = puzzle.tilings[which]
        return answer_figure(puzzle.board, tiling, self.faces, cell_pt, shaded=self.shaded_answers)


def checklist_size(size: int, cell_pt: float, columns: int) -> tuple[float, float]:
    if columns == STAIRCASE:
        return tiles.chart_size(size, cell_pt)
    return tiles.stack_size(size, cell_pt, columns)
