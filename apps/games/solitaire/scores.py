"""A score sheet: ruled tables for matches of five or ten rounds."""

from collections.abc import Iterator

from apps.figures.model import BLACK, Figure, Item, Path, Text
from apps.figures.outlines import line, rectangle
from apps.solitaire.scoring import SCORED_ROUNDS
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.pages.page import PageKind
from apps.typesetting.prose.blocks import Chapter, Paragraph, Sheet, Sketch

HEAVY_PT = 1.5
TINT = "#dedede"
TOTAL_ROWS = {f"Total of {rounds}": rounds for rounds in SCORED_ROUNDS}


def score_sheet(variant_label: str, design: Design) -> Chapter:
    style = design.style("label")
    advice = (
        f"{variant_label}, with real dominoes. Use a column for each match. Write W for a win, or "
        "else the pips left. Circle your lowest total."
    )
    sheet = Sheet(lambda width, height: _sketch(style, width, height))
    return Chapter("Score Sheet", PageKind.SCORE_SHEET, [Paragraph(advice), sheet])


def _rows() -> Iterator[str]:
    yield "Date"
    for number in range(1, max(SCORED_ROUNDS) + 1):
        yield f"Round {number}"
        if number in SCORED_ROUNDS:
            yield f"Total of {number}"


def _sketch(style: TypeStyle, width_pt: float, height_pt: float) -> Sketch | None:
    rows = list(_rows())
    least_row_pt = max(17, 1.1 * style.line_pt)
    gap_pt = 18
    tables = 2 if height_pt >= 2 * len(rows) * 1.15 * least_row_pt + gap_pt else 1
    row_pt = min(42, (height_pt - (tables - 1) * gap_pt - HEAVY_PT) / tables / len(rows))
    if row_pt < least_row_pt:
        return None
    table_pt = len(rows) * row_pt + HEAVY_PT
    total_pt = tables * table_pt + (tables - 1) * gap_pt

    def draw() -> Figure:
        table = Figure(width_pt, table_pt, tuple(_table(rows, style, width_pt - HEAVY_PT, row_pt)))
        tops = (index * (table_pt + gap_pt) + HEAVY_PT / 2 for index in range(tables))
        return Figure(width_pt, total_pt, tuple(table.at(HEAVY_PT / 2, top) for top in tops))

    return Sketch(width_pt, total_pt, draw)


def _table(rows: list[str], style: TypeStyle, width_pt: float, row_pt: float) -> Iterator[Item]:
    pad_pt = 0.7 * style.size_pt
    names_pt = max(map(style.width_pt, rows)) + 2 * pad_pt
    columns = max(1, int((width_pt - names_pt) / max(52, 4 * style.size_pt)))
    height_pt = len(rows) * row_pt
    for index, name in enumerate(rows):
        top_pt = index * row_pt
        if name in TOTAL_ROWS:
            yield Path(rectangle(0, top_pt, width_pt, row_pt), TINT)
        weight_pt = HEAVY_PT if index == 1 or name in TOTAL_ROWS else 0.75
        if index:
            yield Path(line((0, top_pt), (width_pt, top_pt)), None, BLACK, weight_pt)
        baseline_pt = top_pt + (row_pt - style.line_pt) / 2 + style.baseline_pt
        yield Text(pad_pt, baseline_pt, name, style.font, style.size_pt)
    for column in range(columns):
        x = names_pt + column * (width_pt - names_pt) / columns
        yield Path(line((x, 0), (x, height_pt)), None, BLACK)
    yield Path(rectangle(0, 0, width_pt, height_pt), None, BLACK, HEAVY_PT)
