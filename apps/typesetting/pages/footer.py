"""The page number and the running title."""

from collections.abc import Iterator

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Panel, caption, reference
from apps.typesetting.layout.text import shortened


def footer(design: Design, page: int, book_title: str, running_title: str) -> Iterator[Mark]:
    """The book's title goes on left-hand pages, and the chapter's on right-hand ones."""
    folio, style, strip = design.style("folio"), design.style("running-title"), design.footer
    on_left = design.is_left_page(page)
    outer = 0 if on_left else 1
    folio_pt = folio.width_pt("8888") + 0.6 * folio.size_pt
    if folio.align == 0.5:
        badge = strip.holding(folio_pt, strip.height_pt)
        yield Panel(badge, "folio-badge")
        yield reference(str(page), folio, badge)
        room_pt = (strip.width_pt - folio_pt) / 2 - style.size_pt
        room = strip.holding(room_pt, strip.height_pt, outer)
    else:
        yield reference(str(page), folio.aligned(outer), strip)
        room = strip.inset(folio_pt, 0)
    fits = on_left and style.width_pt(book_title) <= room.width_pt
    text = shortened(book_title if fits else running_title, style, room.width_pt)
    top_pt = min(folio.baseline_pt - style.baseline_pt, strip.height_pt - style.line_pt)
    row = room.band(strip.top_pt + top_pt, style.line_pt)
    yield caption(text, style if style.align == 0.5 else style.aligned(outer), row)
