"""Playful: a title on a rounded tint, with tiles tumbling around it."""

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.design import Design, Palette, Theme
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.marks import Mark, Panel
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.themes.ornaments import Pose, ornament
from apps.typesetting.themes.styles import stylesheet_of

_TOSSED = (
    Pose(1.2, 1.8, tilt_degrees=-24),
    Pose(3.3, 1.2, upright=True, tilt_degrees=-12),
    Pose(5.35, 1.3, tilt_degrees=14),
    Pose(7.5, 1.6, upright=True, tilt_degrees=28),
)
_TOPPLING = (
    Pose(0.6, 1.15, upright=True),
    Pose(2.1, 1.17, upright=True, tilt_degrees=10),
    Pose(3.75, 1.17, upright=True, tilt_degrees=28),
    Pose(5.75, 1.3, upright=True, tilt_degrees=55),
    Pose(8.0, 1.7),
)


def _add_tiles(
    column: Column, motif: Motif | None, poses: tuple[Pose, ...], share: float, after_pt: float
) -> None:
    cells = (8.5, 2.85) if poses is _TOSSED else (9.1, 2.4)
    if tiles := ornament(motif, poses, cells, column.room.width_pt * share / cells[0]):
        column.figure(tiles.width_pt, tiles.height_pt, tiles.draw, after_pt)


def _add_cloud(column: Column, lines: list[tuple[str, TypeStyle]], padding_pt: float) -> None:
    inside = Column(column.room.inset(0.6 * padding_pt, 0), 0.5)
    for text, style in lines:
        if text and inside.marks:
            inside.gap(0.3 * padding_pt)
        inside.text(text, style)
    top_pt = column.height_pt + padding_pt
    column.panel("cloud", column.room.width_pt, inside.height_pt + 2 * padding_pt, padding_pt)
    column.marks += inside.at(top_pt)
    column.cuts_a_word |= inside.cuts_a_word


def _title_page(
    design: Design, display: Display, motif: Motif | None, scale: float
) -> list[Mark] | None:
    em_pt, room = design.em_pt * scale, design.live
    column = Column(room, 0.5)
    _add_tiles(column, motif, _TOSSED, 0.9 * scale, 1.4 * em_pt)
    lines = [
        (display.above, design.style("eyebrow")),
        (display.title, design.style("title", scale * 1.1)),
        (display.below, design.style("subtitle", scale)),
    ]
    _add_cloud(column, lines, 2.6 * em_pt)
    column.text(display.author, design.style("author", scale), 0.8 * em_pt)
    column.text(display.notes, design.style("facts"))
    column.logo(display.logo, em_pt)
    column.gap(2.6 * em_pt)
    _add_tiles(column, motif, _TOPPLING, 0.62 * scale, 0)
    spare_pt = room.height_pt - column.height_pt
    return None if spare_pt < 0 or (column.cuts_a_word and motif) else column.at(0.45 * spare_pt)


def _opener(
    design: Design, display: Display, motif: Motif | None, scale: float
) -> list[Mark] | None:
    em_pt, room = design.em_pt * scale, design.prose
    column = Column(room, 0.5)
    _add_tiles(column, motif, _TOSSED, 0.85 * scale, 1.2 * em_pt)
    part = design.wording.say("part", number=display.part) if display.part else ""
    lines = [
        (part, design.style("eyebrow")),
        (display.title, design.style("title", scale * 0.9)),
    ]
    _add_cloud(column, lines, 2.2 * em_pt)
    column.text(display.below, design.style("blurb", scale), 1.5 * em_pt, 0.85 if motif else 1)
    if display.notes:
        column.panel("dots", 65, 5, 1.4 * em_pt)
        column.text(display.notes, design.style("label"))
    spare_pt = room.height_pt - column.height_pt
    return None if spare_pt < 0 or (column.cuts_a_word and motif) else column.at(0.42 * spare_pt)


def _frame(design: Design, box: Box) -> list[Mark]:
    return [Panel(box, "frame")]


def _add_ornament(column: Column, motif: Motif | None, scale: float, after_pt: float) -> None:
    _add_tiles(column, motif, _TOSSED, 0.9 * scale, after_pt)


def _chapter_head(design: Design, title: str, room: Box) -> Column:
    em_pt = design.em_pt
    column = Column(room, 0.5)
    column.gap(0.7 * em_pt)
    column.text(title, design.style("chapter"), 0.7 * em_pt, 0.9)
    column.marks.insert(0, Panel(room.band(0, column.height_pt), "cloud"))
    column.gap(1.3 * em_pt)
    return column


PLAYFUL = Theme(
    stylesheet_of("playful"),
    palettes=(
        Palette("#c2410c", "#f59e6b", "#ffe5cc"),
        Palette("#0f766e", "#5cc2b5", "#d0f0ea"),
        Palette("#7134b8", "#b693e3", "#eadcf9"),
        Palette("#1d5fc4", "#82b1f0", "#d9e8fc"),
        Palette("#bb1f5e", "#ee8fb4", "#fcdde9"),
    ),
    align=0.5,
    head_padding_em=(1, 0.4),
    tab_depth_in=0.25,
    round_tabs=True,
    title_page=_title_page,
    opener=_opener,
    chapter_head=_chapter_head,
    frame=_frame,
    add_tiles=_add_ornament,
)
