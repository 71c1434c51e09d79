"""Modern: large flush-left type against a band of interlocking tiles."""

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.design import Design, Palette, Theme
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.marks import Mark, Panel
from apps.typesetting.themes.ornaments import Pose, ornament
from apps.typesetting.themes.styles import stylesheet_of

# The halves of a tile are joined by "<>" across, and by "^" over "v" down.
_STAIRS = (
    "      <>",
    "    <>^^",
    "  ^<>^vv",
    "<>v<>v<>",
)
_BAND = (
    "^<>^^<>^",
    "v<>vv<>v",
)
_PITCH = 1.1


def _add_tiles(column: Column, motif: Motif | None, rows: tuple[str, ...], after_pt: float) -> None:
    poses = [
        Pose(
            (across + (0.5 if upright else 1)) * _PITCH,
            (down + (1 if upright else 0.5)) * _PITCH,
            upright,
        )
        for down, row in enumerate(rows)
        for across, half in enumerate(row)
        if (upright := half == "^") or half == "<"
    ]
    cells = (len(rows[0]) * _PITCH, len(rows) * _PITCH)
    if tiles := ornament(motif, poses, cells, column.room.width_pt / cells[0]):
        column.figure(tiles.width_pt, tiles.height_pt, tiles.draw, after_pt)


def _title_page(
    design: Design, display: Display, motif: Motif | None, scale: float
) -> list[Mark] | None:
    em_pt, room = design.em_pt * scale, design.live
    top, foot = Column(room, 0), Column(room, 1)
    top.panel("bar", room.width_pt, 0.8 * em_pt, 1.8 * em_pt)
    top.text(display.above.upper(), design.style("eyebrow"), em_pt)
    top.text(display.title, design.style("title", scale * 1.1), 1.3 * em_pt)
    top.text(display.below, design.style("subtitle", scale), 0.8 * em_pt)
    top.text(display.notes, design.style("facts"))
    top.gap(2.2 * em_pt)
    top.text(display.author, design.style("author", scale * 0.85), em_pt)
    top.logo(display.logo, 0, em_pt)
    _add_tiles(foot, motif, _STAIRS if room.height_pt > 1.2 * room.width_pt else _BAND, 0)
    if top.height_pt + foot.height_pt > room.height_pt or (top.cuts_a_word and motif):
        return None
    return top.at(0) + foot.at(room.height_pt - foot.height_pt)


def _opener(
    design: Design, display: Display, motif: Motif | None, scale: float
) -> list[Mark] | None:
    em_pt, room = design.em_pt * scale, design.live
    top, foot = Column(room, 0), Column(room, 0)
    if display.part:
        top.text(f"{display.part:02}", design.style("numeral", scale), 0.6 * em_pt)
    top.panel("bar", room.width_pt, 0.8 * em_pt, 1.6 * em_pt)
    top.text(display.title, design.style("title", scale * 0.85), 1.3 * em_pt)
    top.text(display.below, design.style("blurb", scale), 1.2 * em_pt, 0.8 if motif else 1)
    top.text(display.notes, design.style("label"), em_pt)
    _add_tiles(foot, motif, _BAND, 0)
    spare_pt = room.height_pt - top.height_pt - foot.height_pt
    if spare_pt < 0 or (top.cuts_a_word and motif):
        return None
    return top.at(0.25 * spare_pt) + foot.at(room.height_pt - foot.height_pt)


def _frame(design: Design, box: Box) -> list[Mark]:
    return [Panel(box.holding(box.width_pt, 0.8 * design.em_pt, down=end), "bar") for end in (0, 1)]


def _add_ornament(column: Column, motif: Motif | None, scale: float, after_pt: float) -> None:
    narrower = Column(column.room.holding(column.room.width_pt * scale, 0, 0), 0)
    _add_tiles(narrower, motif, _BAND, after_pt)
    column.marks += narrower.at(column.height_pt)
    column.gap(narrower.height_pt)


def _chapter_head(design: Design, title: str, room: Box) -> Column:
    column = Column(room, 0)
    column.panel("bar", room.width_pt, 0.5 * design.em_pt, 0.8 * design.em_pt)
    column.text(title, design.style("chapter"), design.em_pt)
    return column


MODERN = Theme(
    stylesheet_of("modern"),
    palettes=(Palette("#0b5cad", "#85add6", "#dce9f6"),),
    align=0,
    head_padding_em=(0, 0.4),
    tab_depth_in=0.25,
    round_tabs=False,
    title_page=_title_page,
    opener=_opener,
    chapter_head=_chapter_head,
    frame=_frame,
    add_tiles=_add_ornament,
)
