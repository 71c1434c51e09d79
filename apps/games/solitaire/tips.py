"""The tips for an open deal, with a chart of what each is worth in each variant."""

from collections.abc import Sequence

from apps.figures.model import BLACK, Figure, Item, Path, Text
from apps.figures.outlines import rectangle
from apps.solitaire import telling
from apps.solitaire.rates import CHALLENGE_WIN_PERCENT, MEASURED_CHALLENGES, PLAYS_OF_A_CHALLENGE
from apps.solitaire.variants import Variant
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.prose.blocks import (
    Block,
    Chapter,
    Heading,
    Illustration,
    Paragraph,
    Sketch,
    Sketcher,
    numbered,
)
from apps.wording.sentences import Wording

BAR_GRAY = "#c8c8c8"


def tips_chapter(variants: Sequence[Variant], design: Design) -> Chapter:
    wording, say = design.wording, design.wording.say
    tips = (
        say("open_tip_doubles_first"),
        say("open_tip_next_double"),
        say("open_tip_wait_for_doubles"),
        say("open_tip_least_laid"),
    )
    blocks: list[Block] = [
        Paragraph(say("open_tips_opening")),
        *numbered(tips),
        Paragraph(say("open_tips_stuck")),
        Heading(say("open_tips_worth_heading")),
        Paragraph(
            say("open_tips_worth", count=MEASURED_CHALLENGES, plays=PLAYS_OF_A_CHALLENGE),
            leads_on=True,
        ),
    ]
    for variant in variants:
        rates = CHALLENGE_WIN_PERCENT[variant].items()
        bars = [(telling.way_name(way, wording), percent) for way, percent in rates]
        caption = say("open_tips_chart", variant=telling.variant_title(variant, wording))
        blocks.append(Illustration(_bars(bars, design.style("note"), wording), caption))
    return Chapter(say("tips_title"), PageKind.TACTICS, blocks)


def _bars(rates: Sequence[tuple[str, float]], style: TypeStyle, wording: Wording) -> Sketcher:
    """Each bar stands beside its name. All charts share one scale, so that they compare."""
    bar_pt, row_pt, gap_pt = style.size_pt, 1.45 * style.size_pt, 0.4 * style.size_pt
    names_pt = max(style.width_pt(name) for name, _ in rates) + gap_pt
    most = max(max(row.values()) for row in CHALLENGE_WIN_PERCENT.values())
    total_pt = len(rates) * row_pt

    def sketch(room_pt: float, height_pt: float) -> Sketch | None:
        width_pt = min(room_pt, 32 * style.size_pt)
        longest_pt = width_pt - names_pt - 2.8 * style.size_pt
        if total_pt > height_pt or longest_pt < 2 * bar_pt:
            return None

        def draw() -> Figure:
            items: list[Item] = []
            for index, (name, percent) in enumerate(rates):
                top_pt = index * row_pt + (row_pt - bar_pt) / 2
                y = top_pt + (bar_pt + style.font.cap_height * style.size_pt) / 2
                length_pt = max(1, percent / most * longest_pt)
                figure = telling.as_percent(percent, wording)
                items += [
                    Text(names_pt - gap_pt, y, name, style.font, style.size_pt, anchor=1),
                    Path(rectangle(names_pt, top_pt, length_pt, bar_pt), BAR_GRAY, BLACK),
                    Text(names_pt + length_pt + gap_pt, y, figure, style.font, style.size_pt),
                ]
            return Figure(width_pt, total_pt, tuple(items))

        return Sketch(width_pt, total_pt, draw)

    return sketch
