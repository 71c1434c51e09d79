"""What a book with bleed prints off its outer edge: a thumb tab that steps down by section."""

from apps.figures.model import Figure, Path
from apps.figures.outlines import rectangle
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.page import Page
from apps.typesetting.plan.model import Plan
from apps.units import INCH_PT

_TAB_HEIGHT_PT = INCH_PT
_BORDERED = (PageKind.TITLE, PageKind.OPENER, PageKind.ANSWERS_OPENER)


def edge_figure(plan: Plan, number: int) -> Figure | None:
    """A figure the size of the PDF's page. A title page or an opener has a whole border."""
    design, page = plan.design, plan.pages[number - 1]
    if not plan.format.bleed_in:
        return None
    width_pt, height_pt = (side * INCH_PT for side in plan.format.page_size_in)
    depth_pt = (plan.format.bleed_in + design.theme.tab_depth_in) * INCH_PT
    radius_pt = design.theme.tab_depth_in * INCH_PT if design.theme.round_tabs else 0
    # Half of each tab lies off the page, which squares its outer side.
    edge_pt = 0 if design.is_left_page(number) else width_pt
    strip = Box(edge_pt - depth_pt, 0, 2 * depth_pt, height_pt)
    if page.kind in _BORDERED:
        tabs = strip.grid(int(height_pt / (2 * radius_pt)) if radius_pt else 1, 1, 0, 0)
    elif (step := _step(plan, page)) is not None:
        steps = int(design.live.height_pt / _TAB_HEIGHT_PT)
        top_pt = design.origin_pt(number)[1] + step % steps * _TAB_HEIGHT_PT
        tabs = (strip.band(top_pt, _TAB_HEIGHT_PT),)
    else:
        return None
    outlines = (
        rectangle(tab.left_pt, tab.top_pt, tab.width_pt, tab.height_pt, radius_pt) for tab in tabs
    )
    fill = design.palette(page.section).soft
    return Figure(width_pt, height_pt, (Path(sum(outlines, ()), fill),))


def _step(plan: Plan, page: Page) -> int | None:
    """Hints and answers that are gathered at the back take the step after the last section's."""
    gathered = (page.kind is PageKind.HINTS and page.section is None) or (
        page.kind is PageKind.ANSWERS and plan.spec.answers.placement == "back"
    )
    return len(plan.sections) if gathered else page.section
