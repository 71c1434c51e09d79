"""A variant's rules page and its tips, in a section's own faces."""

from collections.abc import Sequence

from apps.book.layout import MatterSettings
from apps.figures.model import BLACK, Figure, Item, Path, Text
from apps.figures.outlines import rectangle
from apps.games.logic.sketches import key_sketcher
from apps.games.solitaire.chain import Dominoes, chain_figure, table_cell_pt
from apps.solitaire import telling
from apps.solitaire.table.pieces import CELL, Area, Piece, Point
from apps.solitaire.table.winding import wind
from apps.solitaire.variants import Variant
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import TypeStyle, plain, wrap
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
from apps.wording.sentences import Wording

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
    wording, say = design.wording, design.wording.say
    name = telling.variant_title(variant, wording)
    tips = _tips(variant, design) if matter.tactics else []
    if not matter.rules:
        return Chapter(say("tips_title", variant=name), PageKind.TACTICS, tips) if tips else None
    blocks: list[Block] = [
        Paragraph(telling.aim(variant, wording)),
        *numbered(telling.rules(variant, wording)),
        _example(sets[0], wording),
        *(block for dominoes in sets for block in _about_faces(dominoes, design)),
        Heading(say("solitaire_challenges_heading")),
        *map(Paragraph, _about_challenges(variant, wording)),
        Heading(say("solitaire_real_heading")),
        Paragraph(f"{say('solitaire_shuffle')} {telling.scoring(variant, wording)}"),
        *([Heading(say("tips_heading")), *tips] if tips else []),
    ]
    return Chapter(say("solitaire_rules_title", variant=name), PageKind.RULES, blocks)


def _tips(variant: Variant, design: Design) -> list[Block]:
    wording = design.wording
    chart = Illustration(
        _bars(telling.compared_ways(variant, wording), design.style("note"), wording),
        wording.say("tips_chart"),
    )
    first, *others = bulleted(telling.tips(variant, wording))
    return [first, chart, *others]


def _bars(rates: Sequence[tuple[str, float]], style: TypeStyle, wording: Wording) -> Sketcher:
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
                x, figure = length_pt + 0.4 * style.size_pt, telling.as_percent(percent, wording)
                items.append(Text(x, baseline_pt, figure, style.font, style.size_pt))
                top_pt += 1.6 * bar_pt
            return Figure(width_pt, total_pt, tuple(items))

        return Sketch(width_pt, total_pt, draw)

    return sketch


def _about_challenges(variant: Variant, wording: Wording) -> list[str]:
    say = wording.say
    playing = (
        say("solitaire_open_deal"),
        say("solitaire_writing_branching" if variant.rules.branching else "solitaire_writing"),
        say("solitaire_pencil"),
    )
    return [" ".join(playing), say("solitaire_answers")]


def _example(dominoes: Dominoes, wording: Wording) -> Illustration:
    name = dominoes.faces.name
    if dominoes.rules.branching:
        pieces: Sequence[Piece] = _BRANCHING_EXAMPLE
        caption = wording.say(
            "solitaire_example_branching",
            first=name(2),
            second=name(1),
            third=name(6),
            fourth=name(3),
        )
    else:
        pieces = _SINGLE_EXAMPLE
        caption = wording.say("solitaire_example", first=name(6), second=name(1))
    used = Area.around(piece.area for piece in pieces)
    bottom = used.bottom + CELL if dominoes.rules.branching else used.bottom
    table = used._replace(top=used.top - CELL, bottom=bottom)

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
        Paragraph(f"{note} {design.wording.say('solitaire_face_numbers')}", leads_on=True),
        Illustration(key_sketcher(faces, size, numbers, design)),
    ]
