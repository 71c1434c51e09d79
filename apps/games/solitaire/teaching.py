"""A variant's rules page and its tips, in a section's own faces."""

from collections.abc import Sequence

from apps.book.layout import MatterSettings
from apps.figures.model import BLACK, Figure, Item, Path, Text
from apps.figures.outlines import rectangle
from apps.games.logic.sketches import key_sketcher
from apps.games.solitaire.chain import Dominoes, chain_figure, table_cell_pt
from apps.solitaire import wording
from apps.solitaire.table.pieces import CELL, Area, Piece, Point
from apps.solitaire.table.winding import wind
from apps.solitaire.variants import Variant
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.text import TypeStyle, plain, wrap
from apps.typesetting.pages.page import PageKind
from apps.typesetting.prose.blocks import (
    Block,
    Chapter,
    Heading,
    Illustration,
    Paragraph,
    Sketch,
    Sketcher,
    bulleted,
    numbered,
)

BAR_GRAY = "#c8c8c8"

_SINGLE_EXAMPLE = wind((2, 5), [(5, 3), (2, 6), (3, 3), (3, 1)], columns=14)
_BRANCHING_EXAMPLE = (
    Piece(1, (2, 5), Point(1, 0), Point(3, 0)),
    Piece(2, (5, 3), Point(5, 0), Point(7, 0)),
    Piece(3, (3, 3), Point(9, -1), Point(9, 1)),
    Piece(4, (3, 1), Point(11, 0), Point(13, 0)),
    Piece(5, (3, 6), Point(9, 3), Point(11, 3)),
)


def chapter(
    variant: Variant, sets: Sequence[Dominoes], design: Design, matter: MatterSettings
) -> Chapter | None:
    """`sets` has the set once in each style of faces that the variant's sections use."""
    name = f"{variant.label} Solitaire"
    tips = _tips(variant, design) if matter.tactics else []
    if not matter.rules:
        return Chapter(f"Tips for {name}", PageKind.TACTICS, tips) if tips else None
    blocks: list[Block] = [
        Paragraph(wording.aim(variant)),
        *numbered(wording.rules(variant)),
        _example(sets[0]),
        *(block for dominoes in sets for block in _about_faces(dominoes, design)),
        Heading("The challenges"),
        *map(Paragraph, _about_challenges(variant)),
        Heading("With real dominoes"),
        Paragraph(f"Shuffle, and keep the boneyard face down. {wording.scoring(variant)}"),
        *([Heading("Tips"), *tips] if tips else []),
    ]
    return Chapter(f"How to Play {name}", PageKind.RULES, blocks)


def _tips(variant: Variant, design: Design) -> list[Block]:
    chart = Illustration(
        _bars(wording.compared_ways(variant), design.style("note")),
        "The share of games won, with the boneyard hidden.",
    )
    first, *others = bulleted(wording.tips(variant))
    return [first, chart, *others]


def _bars(rates: Sequence[tuple[str, float]], style: TypeStyle) -> Sketcher:
    bar_pt, most = 1.1 * style.size_pt, max(percent for _, percent in rates)

    def sketch(room_pt: float, height_pt: float) -> Sketch | None:
        width_pt = min(room_pt, 30 * style.size_pt)
        labels = [wrap(name, style, width_pt) for name, _ in rates]
        total_pt = sum(len(lines) * style.line_pt + 1.6 * bar_pt for lines in labels)
        if total_pt > height_pt:
            return None

        def draw() -> Figure:
            items: list[Item] = []
            top_pt = 0.0
            for lines, (_, percent) in zip(labels, rates, strict=True):
                for line in lines:
                    baseline_pt = top_pt + style.baseline_pt
                    items.append(Text(0, baseline_pt, plain(line), style.font, style.size_pt))
                    top_pt += style.line_pt
                length_pt = max(1, percent / most * (width_pt - 3.2 * style.size_pt))
                items.append(Path(rectangle(0.5, top_pt, length_pt, bar_pt), BAR_GRAY, BLACK))
                baseline_pt = top_pt + (bar_pt + style.font.cap_height * style.size_pt) / 2
                x, figure = length_pt + 0.4 * style.size_pt, wording.as_percent(percent)
                items.append(Text(x, baseline_pt, figure, style.font, style.size_pt))
                top_pt += 1.6 * bar_pt
            return Figure(width_pt, total_pt, tuple(items))

        return Sketch(width_pt, total_pt, draw)

    return sketch


def _about_challenges(variant: Variant) -> list[str]:
    writing = (
        "Draw the chain on the dots, starting from the foundation."
        if variant.rules.branching
        else "Write the chain in the empty dominoes, doubles too, working both ways from the "
        "foundation. They form a loop, so either end has all the room it needs."
    )
    return [
        "Each challenge is an open deal: you see the foundation, the hand, and the boneyard in the "
        "order that it must be drawn. Every one can be won. The harder its grade, the less often "
        f"careless play wins it. {writing} Use a pencil, and cross off each tile as you lay it.",
        "An answer is one winning chain; there may be others. Its tiles are numbered in the order "
        "of play, from the foundation, which has a heavy outline.",
    ]


def _example(dominoes: Dominoes) -> Illustration:
    name = dominoes.faces.name
    if dominoes.rules.branching:
        pieces: Sequence[Piece] = _BRANCHING_EXAMPLE
        caption = (
            f"Tiles 4 and 5 both hang on the double. The open ends are {name(2)}, {name(1)}, "
            f"{name(6)} and, at the top of the double, {name(3)}."
        )
    else:
        pieces = _SINGLE_EXAMPLE
        caption = (
            f"Five tiles, numbered as they were laid. The open ends are {name(6)} and {name(1)}."
        )
    used = Area.around(piece.area for piece in pieces)
    table = used._replace(top=used.top - CELL, bottom=used.bottom + CELL * dominoes.rules.branching)

    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        cell_pt = min(max(24, dominoes.least_cell_pt), table_cell_pt(table, width_pt, height_pt))
        if cell_pt < dominoes.least_cell_pt:
            return None
        size = (table.width * cell_pt / CELL, table.height * cell_pt / CELL)
        return Sketch(*size, lambda: chain_figure(dominoes, pieces, table, cell_pt))

    return Illustration(sketch, caption)


def _about_faces(dominoes: Dominoes, design: Design) -> list[Block]:
    faces, size = dominoes.faces, dominoes.rules.size
    note = faces.note(size)
    if faces.name(1) == "1":
        return [Paragraph(note)]
    numbers = {face: str(face) for face in range(size + 1)}
    return [
        Paragraph(f"{note} To write or score a face, use its number:", leads_on=True),
        Illustration(key_sketcher(faces, size, numbers, design)),
    ]
