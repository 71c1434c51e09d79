"""Holds a publisher's PDFs to the printer's margins and least type, at their places in the book."""

from collections.abc import Sequence

from apps.figures.ownfiles.model import Edges
from apps.figures.ownfiles.placing import ROUNDING
from apps.refusal import Refusal
from apps.typesetting.pages.files import PdfPage, pdf_pages
from apps.typesetting.plan.model import Plan
from apps.units import INCH_PT

# Ink is measured to a pixel of half a point.
_SLACK_PT = 0.25
_AT_THE_EDGE_PT = 1
_PAGES_NAMED = 8


def inserted_pages(plan: Plan, index: int) -> dict[int, PdfPage]:
    """The pages of `spec.pages[index]` that come from a PDF, by their numbers in the book."""
    return {
        number: page
        for number, page in enumerate(plan.pages, 1)
        if isinstance(page, PdfPage) and page.added == index
    }


def check_inserted(plan: Plan) -> None:
    for index in range(len(plan.spec.pages)):
        pages = inserted_pages(plan, index)
        if small := _small_type(plan, pages):
            raise Refusal(small, f"pages.{index}.file")
        if strays := [
            page for number, page in pages.items() if _is_in_a_margin(plan, page, number)
        ]:
            raise _margin_refusal(plan, index, pages, strays)


def _small_type(plan: Plan, pages: dict[int, PdfPage]) -> str:
    """Rendering a page would hide its small type from the check, but not from the reader."""
    least_pt = plan.format.least_type_pt(plan.design.large_print)
    small = {}
    for number, page in pages.items():
        if page.facts.ink and (size_pt := page.facts.least_type_pt) is not None:
            size_pt *= page.placed(plan.design, number).scale
            if size_pt < least_pt * ROUNDING:
                small[page] = size_pt
    if not small:
        return ""
    book = "a large-print book" if plan.design.large_print else "a book"
    smallest_pt = int(min(small.values()) * 10) / 10
    return (
        f"{_named(list(small))}, type would print as small as {smallest_pt:g} pt, and {book} "
        f"needs {least_pt:g} pt. Make the type larger, on pages of {plan.format.trim}."
    )


def _is_in_a_margin(plan: Plan, page: PdfPage, number: int) -> bool:
    """In a book with bleed, artwork may run off the page. Text never may."""
    if not (ink := page.facts.ink):
        return False
    placed, safe = page.placed(plan.design, number), _safe_area(plan, number)
    strays = _beyond(placed.on_page(ink), safe)
    if not (strays and plan.format.bleed_in):
        return bool(strays)
    width_pt, height_pt = (side * INCH_PT for side in plan.format.page_size_in)
    near = _AT_THE_EDGE_PT
    run_off = _beyond(placed.on_page(ink), (near, near, width_pt - near, height_pt - near))
    text = page.facts.text
    return bool(strays - run_off or (text and _beyond(placed.on_page(text), safe)))


def _safe_area(plan: Plan, number: int) -> Edges:
    format, trim = plan.format, plan.design.trim_box(number)
    margin_pt = format.margin_in * INCH_PT
    gutter_pt = format.gutter_in(plan.page_count) * INCH_PT if format.is_printed else margin_pt
    left, right = (margin_pt, gutter_pt) if number % 2 == 0 else (gutter_pt, margin_pt)
    return (
        trim.left_pt + left,
        trim.top_pt + margin_pt,
        trim.right_pt - right,
        trim.bottom_pt - margin_pt,
    )


def _beyond(edges: Edges, limit: Edges) -> set[int]:
    """The sides, counted from the left as 0, on which `edges` pass the limit."""
    outward = (-1, -1, 1, 1)
    return {side for side in range(4) if outward[side] * (edges[side] - limit[side]) > _SLACK_PT}


def _margin_refusal(
    plan: Plan, index: int, pages: dict[int, PdfPage], strays: Sequence[PdfPage]
) -> Refusal:
    format = plan.format
    cause = f"{_named(strays)}, ink lies in the margin"
    cause += f": it must stay {format.margin_in:g} in from the edges"
    if format.is_printed:
        cause += f" and {format.gutter_in(plan.page_count):g} in from the spine"
    if format.bleed_in:
        width_in, height_in = format.page_size_in
        cause += f", unless it is artwork that runs off a page of {width_in:g} × {height_in:g} in"
    settings = plan.spec.pages[index].model_copy(update={"fit": "margins"})
    scaled = dict(zip(pages, pdf_pages(strays[0].file, settings, plan.design), strict=True))
    if _small_type(plan, scaled):
        way = "Widen the file's margins: scaled to fit, its type would be too small."
        return Refusal(f"{cause}. {way}", f"pages.{index}.file")
    way = "Scale the file to fit inside the margins, or widen its own."
    return Refusal(f"{cause}. {way}", f"pages.{index}.file", {f"pages.{index}.fit": "margins"})


def _named(pages: Sequence[PdfPage]) -> str:
    numbers = ", ".join(str(page.index + 1) for page in pages[:_PAGES_NAMED])
    if len(pages) > _PAGES_NAMED:
        numbers += f" and {len(pages) - _PAGES_NAMED} more"
    return f"On {'page' if len(pages) == 1 else 'pages'} {numbers} of {pages[0].file.name}"
