"""Classic: a framed, centered title over three tiles with the double laid crosswise."""

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.design import Design, Palette, Theme
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.marks import Mark, Panel
from apps.typesetting.themes.ornaments import Pose, ornament
from apps.typesetting.themes.styles import stylesheet_of

_CHAIN = (Pose(1.05, 1.05), Pose(2.65, 1.05, upright=True), Pose(4.25, 1.05))
_CHAIN_CELLS = (5.3, 2.1)
_SPELLED_PARTS = range(1, 11)


def _add_chain(column: Column, motif: Motif | None, share: float, after_pt: float) -> None:
    cell_pt = column.room.width_pt * share / _CHAIN_CELLS[0]
    if chain := ornament(motif, _CHAIN, _CHAIN_CELLS, cell_pt):
        column.figure(chain.width_pt, chain.height_pt, chain.draw, after_pt)


def _title_page(
    design: Design, display: Display, motif: Motif | None, scale: float
) -> list[Mark] | None:
    em_pt, live = design.em_pt * scale, design.live
    room = live.inset(7 + 1.6 * em_pt, 7 + 3.4 * em_pt)
    top, foot = Column(room, 0.5), Column(room, 0.5)
    top.text(display.above.upper(), design.style("eyebrow"), 1.4 * em_pt)
    top.text(display.title, design.style("title", scale * 1.1), 1.2 * em_pt)
    top.panel("flourish", room.width_pt * 0.3, 1, 1.4 * em_pt)
    top.text(display.below, design.style("subtitle", scale))
    top.gap(4 * em_pt)
    _add_chain(top, motif, 0.62, 3 * em_pt)
    top.text(display.notes, design.style("facts"), em_pt)
    foot.text(display.author, design.style("author", scale))
    foot.logo(display.logo, em_pt)
    spare_pt = room.height_pt - top.height_pt - foot.height_pt
    if spare_pt < 0 or (top.cuts_a_word and motif):
        return None
    frames = _frame(design, live)
    return frames + top.at(room.top_pt + 0.42 * spare_pt) + foot.at(room.bottom_pt - foot.height_pt)


def _opener(
    design: Design, display: Display, motif: Motif | None, scale: float
) -> list[Mark] | None:
    em_pt, room = design.em_pt * scale, design.prose
    column = Column(room, 0.5)
    if part := display.part:
        if part in _SPELLED_PARTS:
            name = design.wording.say(f"part_{part}")
        else:
            name = design.wording.say("part", number=part)
        column.text(name.upper(), design.style("eyebrow"), 1.2 * em_pt)
    column.text(display.title, design.style("title", scale * 0.9), 2.4 * em_pt)
    _add_chain(column, motif, 0.5, 2.8 * em_pt)
    column.text(display.below, design.style("blurb", scale), 1.6 * em_pt, 0.8 if motif else 1)
    if display.notes:
        column.panel("flourish", room.width_pt * 0.16, 1, 1.4 * em_pt)
        column.text(display.notes, design.style("facts"))
    spare_pt = room.height_pt - column.height_pt
    return None if spare_pt < 0 or (column.cuts_a_word and motif) else column.at(0.42 * spare_pt)


def _frame(design: Design, box: Box) -> list[Mark]:
    return [Panel(box, "frame"), Panel(box.inset(5, 5), "inner-frame")]


def _add_ornament(column: Column, motif: Motif | None, scale: float, after_pt: float) -> None:
    _add_chain(column, motif, 0.55 * scale, after_pt)


def _chapter_head(design: Design, title: str, room: Box) -> Column:
    column = Column(room, 0.5)
    column.gap(0.6 * design.em_pt)
    column.text(title, design.style("chapter"), 0.6 * design.em_pt)
    column.panel("flourish", 5 * design.em_pt, 1, 1.5 * design.em_pt)
    return column


CLASSIC = Theme(
    stylesheet_of("classic"),
    palettes=(Palette("#8a1f24", "#c39092", "#f3e2df"),),
    align=0.5,
    head_padding_em=(0, 0.18),
    tab_depth_in=0.16,
    round_tabs=False,
    title_page=_title_page,
    opener=_opener,
    chapter_head=_chapter_head,
    frame=_frame,
    add_tiles=_add_ornament,
)
