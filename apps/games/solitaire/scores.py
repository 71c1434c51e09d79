"""A score sheet: ruled tables for matches of five or ten rounds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from apps.figures.model import BLACK, Figure, Item, Path, Text
from apps.figures.outlines import line, rectangle
from apps.solitaire.scoring import SCORED_ROUNDS
from apps.solitaire.telling import variant_title
from apps.solitaire.variants import Variant
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.prose.blocks import Chapter, Paragraph, Sheet, Sketch
from apps.wording.sentences import Wording

HEAVY_PT = 1.5
TINT = "#dedede"


class _Row(NamedTuple):
    name: str
    is_total: bool = False


def score_sheet(variant: Variant, design: Design) -> Chapter:
    style, wording = design.style("label"), design.wording
    advice = wording.say("score_opening", variant=variant_title(variant, wording))
    rows = list(_rows(wording))
    sheet = Sheet(lambda width, height: _sketch(rows, style, width, height))
    return Chapter(wording.say("score_title"), PageKind.SCORE_SHEET, [Paragraph(advice), sheet])


def _rows(wording: Wording) -> Iterator[_Row]:
    yield _Row(wording.say("score_date"))
    for number in range(1, max(SCORED_ROUNDS) + 1):
        yield _Row(wording.say("score_round", number=number))
        if number in SCORED_ROUNDS:
            yield _Row(wording.say("score_total", count=number), is_total=True)


def _sketch(
    rows: Sequence[_Row], style: TypeStyle, width_pt: float, height_pt: float
) -> Sketch | None:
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


def _table(
    rows: Sequence[_Row], style: TypeStyle, width_pt: float, row_pt: float
) -> Iterator[Item]:
    pad_pt = 0.7 * style.size_pt
    names_pt = max(style.width_pt(row.name) for row in rows) + 2 * pad_pt
    columns = max(1, int((width_pt - names_pt) / max(52, 4 * style.size_pt)))
    height_pt = len(rows) * row_pt
    for index, (name, is_total) in enumerate(rows):
        top_pt = index * row_pt
        if is_total:
            yield Path(rectangle(0, top_pt, width_pt, row_pt), TINT)
        weight_pt = HEAVY_PT if index == 1 or is_total else 0.75
        if index:
            yield Path(line((0, top_pt), (width_pt, top_pt)), None, BLACK, weight_pt)
        baseline_pt = top_pt + (row_pt - style.line_pt) / 2 + style.baseline_pt
        yield Text(pad_pt, baseline_pt, name, style.font, style.size_pt)
    for column in range(columns):
        x = names_pt + column * (width_pt - names_pt) / columns
        yield Path(line((x, 0), (x, height_pt)), None, BLACK)
    yield Path(rectangle(0, 0, width_pt, height_pt), None, BLACK, HEAVY_PT)
