"""Pages that print a publisher's own PDF or picture."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from apps.book.pages import PageSettings
from apps.figures.ownfiles.model import Edges, OwnPdf, PageFacts
from apps.figures.ownfiles.pictures import picture_figure, sharp_size
from apps.figures.ownfiles.placing import ROUNDING, Placed, faults_of
from apps.figures.pictures.pack import Picture
from apps.house import PICTURE_DPI
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Drawing
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.page import FixedPage, Page
from apps.units import INCH_PT

_SAME_SIZE_PT = 1
# The edge of the ink is known to a pixel, and a little more is drawn so that none is cut.
_AROUND_THE_INK_PT = 0.25


@dataclass(frozen=True, kw_only=True)
class PdfPage(Page):
    """Page `index` of the file. With a `scaled` part, that part is fitted inside our margins."""

    file: OwnPdf
    index: int
    scaled: Edges | None = None

    @property
    def facts(self) -> PageFacts:
        return self.file.pages[self.index]

    def placed(self, design: Design, number: int) -> Placed:
        """As page `number` of the book."""
        facts, format = self.facts, design.format
        whole = (0, 0, facts.width_pt, facts.height_pt)
        left, top, right, bottom = self.scaled or whole
        if self.scaled:
            room = design.body.moved(*design.origin_pt(number))
            scale = min(_fitting(whole, design.trim_box(number)), _fitting(self.scaled, room))
        else:
            room = _sheet_for(facts, design, number)
            scale = _fitting(whole, room)
        place = room.holding(scale * (right - left), scale * (bottom - top))
        faults = faults_of(facts, scale, format.rules, design.color)
        corner = (place.left_pt - scale * left, place.top_pt - scale * top)
        return Placed(self.file, self.index, *corner, scale, _shown(facts), design.color, faults)


@dataclass(frozen=True, kw_only=True)
class BleedingPicture(Page):
    """A picture that fills the page and runs off its edges."""

    picture: Picture


def file_pages(page: PageSettings, manuscript: Manuscript, design: Design) -> Sequence[Page]:
    if not page.file:
        raise Refusal("Choose the PDF or the picture that this page prints.", "file")
    file = manuscript.files[page.file]
    if isinstance(file, OwnPdf):
        return pdf_pages(file, page, design)
    if design.format.bleed_in and page.fit == "page" and _fills_the_sheet(file, design):
        return [BleedingPicture(kind=PageKind.ADDED, picture=file)]
    size = sharp_size(file, design.body.width_pt, design.body.height_pt)
    drawing = Drawing(
        design.body.holding(*size), partial(picture_figure, file, *size, design.color)
    )
    return [FixedPage(kind=PageKind.ADDED, running_title=page.title, marks=(drawing,))]


def pdf_pages(file: OwnPdf, page: PageSettings, design: Design) -> list[PdfPage]:
    """Each bears its page number, unless its own ink is in the way."""
    inked = _inked_by_size(file) if page.fit == "margins" else {}
    foot_pt = design.origin_pt(1)[1] + design.footer.top_pt
    pages = []
    for index, facts in enumerate(file.pages):
        scaled = inked.get((facts.width_pt, facts.height_pt))
        each = PdfPage(kind=PageKind.ADDED, file=file, index=index, scaled=scaled)
        if not facts.ink or each.placed(design, 1).on_page(facts.ink)[3] < foot_pt - 2:
            each = replace(each, running_title=page.title)
        pages.append(each)
    return pages


def _inked_by_size(file: OwnPdf) -> dict[tuple[float, float], Edges]:
    """Pages of one size are scaled alike, so that their type stays alike."""
    inked: dict[tuple[float, float], Edges] = {}
    for facts in file.pages:
        if ink := facts.ink:
            size = (facts.width_pt, facts.height_pt)
            left, top, right, bottom = zip(ink, inked.get(size, ink), strict=True)
            inked[size] = (min(left), min(top), max(right), max(bottom))
    return inked


def _fitting(edges: Edges, room: Box) -> float:
    left, top, right, bottom = edges
    return min(room.width_pt / (right - left), room.height_pt / (bottom - top))


def _sheet_for(facts: PageFacts, design: Design, number: int) -> Box:
    """The trim; or, for a page that was made with bleed, the trim with that bleed."""
    trim, bleed_pt = design.trim_box(number), design.format.bleed_in * INCH_PT
    ours = Box(0, 0, *(side * INCH_PT for side in design.format.page_size_in))
    for sheet in (ours, trim.inset(-bleed_pt, -bleed_pt)):
        apart = (sheet.width_pt - facts.width_pt, sheet.height_pt - facts.height_pt)
        if max(map(abs, apart)) < _SAME_SIZE_PT:
            return sheet
    return trim


def _shown(facts: PageFacts) -> Edges:
    """A page's white ground is left out, or it would hide the footer."""
    left, top, right, bottom = facts.ink or (0, 0, 0, 0)
    more = _AROUND_THE_INK_PT
    return (
        max(left - more, 0),
        max(top - more, 0),
        min(right + more, facts.width_pt),
        min(bottom + more, facts.height_pt),
    )


def _fills_the_sheet(picture: Picture, design: Design) -> bool:
    """Whether it was made for this page: of its shape, bleed included, and sharp at its size."""
    width_in, height_in = design.format.page_size_in
    across, down = picture.width / width_in, picture.height / height_in
    return abs(across / down - 1) < 0.003 and min(across, down) >= PICTURE_DPI * ROUNDING
