"""The framed pages that a reader writes a name on: This book belongs to, and the certificate."""

from collections.abc import Callable

from apps.book.pages import PageSettings
from apps.refusal import Refusal
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Panel, headline
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import TypeStyle, wrap
from apps.typesetting.pages.page import FixedPage
from apps.typesetting.pages.readymade.surroundings import Surroundings
from apps.wording.volumes import volume_line

_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)
# Room above a line for handwriting.
_HAND_PT = 44


def belongs_to_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    def fill(column: Column, scale: float) -> None:
        _add_line(column, 1.4 * scale)

    title = page.title or book.design.wording.say("belongs_to_title")
    return [_framed(title, fill, book, 0.62)]


def certificate_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    design, spec = book.design, book.manuscript.spec
    say, em_pt = design.wording.say, design.em_pt
    volume = volume_line(design.wording, spec.volume, spec.title)

    def fill(column: Column, scale: float) -> None:
        column.text(say("certificate_awarded_to"), design.style("subtitle", scale))
        _add_line(column, scale)
        column.gap(em_pt * scale)
        column.text(say("certificate_reason", title=spec.title), design.style("blurb", scale))
        column.text(volume, design.style("facts"))
        column.gap(1.2 * _HAND_PT * scale)
        _add_signing(column, design, say("write_in_date"), say("certificate_signature"))

    return [_framed(page.title or say("certificate_title"), fill, book, 1)]


def _add_line(column: Column, scale: float) -> None:
    column.gap(_HAND_PT * scale)
    column.panel("write-in", column.room.width_pt, 4)


def _add_signing(column: Column, design: Design, *labels: str) -> None:
    """Short lines side by side, each with its label under it."""
    style = design.style("label").aligned(column.align)
    boxes = column.room.band(column.height_pt, 4).grid(1, len(labels), 0, 1.5 * design.em_pt)
    for label, box in zip(labels, boxes, strict=True):
        words = headline(label, style, box.moved(0, box.height_pt))
        column.marks += [Panel(box, "write-in"), words]
        column.height_pt = max(column.height_pt, words.box.bottom_pt)


def _title_style(title: str, design: Design, scale: float, width_pt: float) -> TypeStyle:
    """A little smaller, if that sets it in two lines."""
    styles = [design.style("title", share * scale) for share in (0.8, 0.72, 0.64, 0.56)]
    return next((each for each in styles if len(wrap(title, each, width_pt)) <= 2), styles[-1])


def _framed(
    title: str, fill: Callable[[Column, float], None], book: Surroundings, least_share: float
) -> FixedPage:
    """As large as fits, in a frame of at least that share of the page's height.

    The tiles go only when the words need all of the page.
    """
    design, live = book.design, book.design.live
    for motif in (book.motif, None):
        for scale in _SCALES:
            em_pt = design.em_pt * scale
            room = live.inset(max(2 * em_pt, 0.09 * live.width_pt * scale), 8 + 2 * em_pt)
            column = Column(room, design.theme.align)
            design.theme.add_tiles(column, motif, scale, 2.2 * em_pt)
            column.text(title, _title_style(title, design, scale, room.width_pt), 2 * em_pt)
            fill(column, scale)
            if column.height_pt <= room.height_pt and not column.cuts_a_word:
                height_pt = max(least_share * live.height_pt, column.height_pt + 2 * room.top_pt)
                frame = live.holding(live.width_pt, height_pt)
                top_pt = frame.holding(frame.width_pt, column.height_pt).top_pt
                marks = (*design.theme.frame(design, frame), *column.at(top_pt))
                return FixedPage(kind=PageKind.ADDED, marks=marks)
    raise Refusal(
        "The words do not fit on this page. Shorten its title or the book's, or remove the page.",
        "title",
    )
