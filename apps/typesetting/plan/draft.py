"""A plan of any length, before it is held to the printer's page limits."""

from collections.abc import Mapping

from apps.figures.pictures.pack import FacePack
from apps.typesetting.layout.design import GUTTER_IN, MARGIN_IN, Design
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.footer import check_shop_name
from apps.typesetting.pages.slots import Widest
from apps.typesetting.plan.model import Plan, SectionPlan
from apps.typesetting.plan.order import order_pages
from apps.typesetting.plan.sections import check_pictures, lay_out_section
from apps.typesetting.themes.registry import THEMES


def draft_plan(manuscript: Manuscript, packs: Mapping[str, FacePack]) -> Plan:
    """Raises `Misfit` for what would be illegible."""
    format = manuscript.spec.print_format
    plan = _with_gutter(manuscript, packs, GUTTER_IN if format.is_printed else MARGIN_IN)
    # A wider gutter can only add pages, so this settles.
    while (
        plan.page_count <= format.max_pages
        and (gutter_in := format.gutter_in(plan.page_count)) > plan.gutter_in
    ):
        plan = _with_gutter(manuscript, packs, gutter_in)
    return plan


def _with_gutter(manuscript: Manuscript, packs: Mapping[str, FacePack], gutter_in: float) -> Plan:
    spec = manuscript.spec
    design = Design(
        THEMES[spec.theme],
        spec.print_format,
        spec.print.large_print,
        gutter_in,
        manuscript.wording,
        worksheets=spec.print.layout == "worksheets",
        for_children=spec.for_children,
    )
    # Room for three digits in any book, so that changing a count does not change what fits.
    widest = Widest(max(888, len(manuscript.recipes)), 888 if design.format.is_printed else 8888)
    indexes = range(len(spec.sections))
    layouts = [lay_out_section(manuscript, index, packs, design, widest) for index in indexes]
    for layout in layouts:
        check_pictures(layout)
    if design.worksheets:
        check_shop_name(spec, design)
    book = order_pages(manuscript, design, layouts)
    sections = tuple(
        SectionPlan(
            layout.game,
            book.numbers[layout.index],
            layout.puzzles.frame.fit.cell_pt,
            min(layout.answer_cells_pt, default=None),
            len(layout.answers.boxes) if layout.answers else None,
        )
        for layout in layouts
    )
    return Plan(
        manuscript, packs, design, sections, tuple(book.pages), book.places, tuple(book.entries)
    )
