"""The page number, with the running title or a worksheet's shop name."""

from collections.abc import Iterator
from datetime import date

from apps.book.spec import BookSpec
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Panel, caption, reference
from apps.typesetting.layout.text import shortened
from apps.typesetting.pages.slots import SEPARATOR


def footer(design: Design, page: int, book_title: str, running_title: str) -> Iterator[Mark]:
    """The book's title goes on left-hand pages, and the chapter's on right-hand ones."""
    folio, style, strip = design.style("folio"), design.style("running-title"), design.footer
    on_left = design.is_left_page(page)
    outer = 0 if on_left else 1
    folio_pt = _folio_pt(design)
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
    yield caption(text, style if style.align == 0.5 else style.aligned(outer), _row(room, design))


def worksheet_footer(design: Design, page: int, spec: BookSpec) -> Iterator[Mark]:
    """A loose page says whose it is, and which pack it is from if there is room for both."""
    style, room = design.style("running-title").aligned(0), _shop_room(design)
    if shop := shop_line(spec, design):
        both = spec.title + SEPARATOR + shop
        text = both if style.width_pt(both) <= room.width_pt else shop
    else:
        text = shortened(spec.title, style, room.width_pt)
    yield reference(text, style, _row(room, design))
    folio = design.style("folio")
    corner = design.footer.holding(_folio_pt(design), design.footer.height_pt, 1)
    if folio.align == 0.5:
        yield Panel(corner, "folio-badge")
        yield reference(str(page), folio, corner)
    else:
        yield reference(str(page), folio.aligned(1), corner)


def shop_line(spec: BookSpec, design: Design) -> str:
    """Empty if the book names no author."""
    if not spec.author:
        return ""
    year = spec.year or date.today().year
    return design.wording.say("worksheet_shop", year=year, author=spec.author)


def check_shop_name(spec: BookSpec, design: Design) -> None:
    width_pt = design.style("running-title").width_pt(shop_line(spec, design))
    if width_pt > _shop_room(design).width_pt:
        raise Refusal(
            "This name is too long for the foot of a worksheet. Use a shorter one.", "author"
        )


def _folio_pt(design: Design) -> float:
    folio = design.style("folio")
    return folio.width_pt("8888") + 0.6 * folio.size_pt


def _shop_room(design: Design) -> Box:
    strip = design.footer
    return strip.holding(strip.width_pt - _folio_pt(design) - design.em_pt, strip.height_pt, 0)


def _row(room: Box, design: Design) -> Box:
    """A line of the running title's type, on the page number's baseline."""
    folio, style, strip = design.style("folio"), design.style("running-title"), design.footer
    top_pt = min(folio.baseline_pt - style.baseline_pt, strip.height_pt - style.line_pt)
    return room.band(strip.top_pt + top_pt, style.line_pt)
