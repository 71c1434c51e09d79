"""The figures of Domino Logic's teaching pages, sized to the room that they are given."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from math import ceil, floor

from apps.dominosa.board import Board, Tiling
from apps.dominosa.lessons import Panel
from apps.figures import tiles
from apps.figures.board import answer_figure, board_cell_pt, board_figure, board_size
from apps.figures.faces.style import FaceStyle
from apps.figures.model import BLACK, Figure, Item, Path, Text
from apps.figures.outlines import line
from apps.figures.panels import Lettering, panel_figure, panel_size
from apps.typesetting.game import LEAST_PUZZLE_CELL_PT
from apps.typesetting.layout.design import Design
from apps.typesetting.prose.blocks import Sketch, Sketcher

# Links and crosses need more room than a face alone.
_LEAST_MARKED_CELL_PT = 18
_PANEL_CELL_EM = 2.6


def _cell_pt(faces: FaceStyle, size: int, fits_pt: float, most_pt: float) -> float | None:
    least_pt = faces.least_cell_pt(size)
    if faces.pack:
        # A publisher's pictures are known to be sharp only up to the size of a puzzle's cell.
        most_pt = min(most_pt, LEAST_PUZZLE_CELL_PT)
    return max(least_pt, floor(10 * min(fits_pt, most_pt)) / 10) if fits_pt >= least_pt else None


def easy_cell_pt(faces: FaceStyle, design: Design) -> float:
    """The smallest marked cell that is easy on the eye. Pips and pictures are busier than type."""
    return (1.85 if faces.characters else 2.15) * design.em_pt


def panel_sketcher(
    board: Board,
    panel: Panel,
    faces: FaceStyle,
    design: Design,
    lettering: Lettering,
    cell_em: float = _PANEL_CELL_EM,
) -> Sketcher:
    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        # Every panel allows for letters on both sides, so that all have cells of one size.
        most_pt = height_pt - 2 * lettering.margin_pt
        fits_pt = board_cell_pt(board.rows, board.columns, width_pt, most_pt)
        cell_pt = _cell_pt(faces, board.size, fits_pt, cell_em * design.em_pt)
        if cell_pt is None or cell_pt < _LEAST_MARKED_CELL_PT:
            return None
        draw = partial(panel_figure, board, panel, faces, cell_pt, lettering)
        return Sketch(*panel_size(board, cell_pt, lettering), draw)

    return sketch


def row_sketcher(
    board: Board, tilings: Iterable[Tiling], faces: FaceStyle, design: Design, cell_em: float
) -> Sketcher:
    """One board several times across, with each tiling drawn in. An empty one points onward."""
    shown = tuple(tilings)
    arrow = not shown[0]
    gap_pt = (3.2 if arrow else 1.5) * design.em_pt

    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        each_pt = (width_pt - gap_pt * (len(shown) - 1)) / len(shown)
        fits_pt = board_cell_pt(board.rows, board.columns, each_pt, height_pt)
        if (cell_pt := _cell_pt(faces, board.size, fits_pt, cell_em * design.em_pt)) is None:
            return None
        across_pt, down_pt = board_size(board.rows, board.columns, cell_pt)
        whole_pt = len(shown) * (across_pt + gap_pt) - gap_pt

        def draw() -> Figure:
            items: list[Item] = [
                _solved(board, tiling, faces, cell_pt).at(place * (across_pt + gap_pt), 0)
                for place, tiling in enumerate(shown)
            ]
            arrows = [_arrow(whole_pt / 2, down_pt / 2, 0.25 * gap_pt)] if arrow else []
            return Figure(whole_pt, down_pt, (*items, *arrows))

        return Sketch(whole_pt, down_pt, draw)

    return sketch


def _solved(board: Board, tiling: Tiling, faces: FaceStyle, cell_pt: float) -> Figure:
    """Drawn as a puzzle or an answer is, but marked in the PDF as a lesson."""
    if tiling:
        return replace(answer_figure(board, tiling, faces, cell_pt), tag="Lesson")
    figure = board_figure(board, faces, cell_pt, lines="dashed" if faces.characters else "solid")
    return replace(figure, tag="Lesson")


def _arrow(x: float, y: float, half_pt: float) -> Path:
    tip, barb_pt = (x + half_pt, y), 0.55 * half_pt
    head = line((tip[0] - barb_pt, y - barb_pt), tip, (tip[0] - barb_pt, y + barb_pt))
    return Path(line((x - half_pt, y), tip) + head, stroke=BLACK, width_pt=1.4)


def set_sketcher(size: int, faces: FaceStyle, design: Design) -> Sketcher:
    """The whole set as a staircase, or in plain rows where there is no room for that."""
    most_pt = 2.4 * design.em_pt

    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        fits_pt = tiles.chart_cell_pt(size, width_pt, height_pt)
        if cell_pt := _cell_pt(faces, size, fits_pt, most_pt):
            draw = partial(tiles.chart_figure, size, faces, cell_pt)
            return Sketch(*tiles.chart_size(size, cell_pt), draw)
        fits_pt, columns = tiles.largest_stack(size, width_pt, height_pt)
        if cell_pt := _cell_pt(faces, size, fits_pt, most_pt):
            draw = partial(tiles.stack_figure, size, faces, cell_pt, columns)
            return Sketch(*tiles.stack_size(size, cell_pt, columns), draw)
        return None

    return sketch


def key_sketcher(faces: FaceStyle, size: int, names: Mapping[int, str], design: Design) -> Sketcher:
    """Each face over its name."""
    style = design.style("note")
    cell_pt = _cell_pt(faces, size, 100, 2.4 * design.em_pt) or LEAST_PUZZLE_CELL_PT
    pitch_pt = max(cell_pt, *map(style.width_pt, names.values())) + 0.7 * style.size_pt
    row_pt = cell_pt + 1.2 * style.line_pt

    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        if pitch_pt > width_pt:
            return None
        rows = ceil(len(names) / int(width_pt / pitch_pt))
        columns = ceil(len(names) / rows)

        def draw() -> Figure:
            items: list[Item] = []
            for face, name in names.items():
                row, column = divmod(face, columns)
                x, y = (column + 0.5) * pitch_pt, row * row_pt
                items.append(tiles.face_figure(face, faces, cell_pt, size).at(x - cell_pt / 2, y))
                baseline = y + cell_pt + style.baseline_pt
                items.append(Text(x, baseline, name, style.font, style.size_pt, anchor=0.5))
            return Figure(columns * pitch_pt, rows * row_pt, tuple(items))

        return (
            Sketch(columns * pitch_pt, rows * row_pt, draw) if rows * row_pt <= height_pt else None
        )

    return sketch
