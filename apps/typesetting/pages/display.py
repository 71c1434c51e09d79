"""The title page and the openers, which the theme arranges."""

from collections.abc import Sequence
from dataclasses import replace

from apps.book.spec import BookSpec
from apps.figures.faces.registry import face_style
from apps.figures.ownfiles.model import OwnFiles
from apps.figures.ownfiles.pictures import picture_figure, sharp_size
from apps.figures.pictures.pack import Picture
from apps.typesetting.game import SectionPages
from apps.typesetting.layout.design import Arrangement, Design
from apps.typesetting.layout.display import Display, Motif
from apps.typesetting.layout.marks import Mark
from apps.typesetting.layout.misfit import Misfit
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.page import FixedPage
from apps.wording.volumes import volume_line

_MOST_ORNAMENT_CELL_PT = 64
_SCALES = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44, 0.36, 0.28)


def motif_for(game: SectionPages, cell_pt: float, design: Design, turn: int = 0) -> Motif:
    """The section's own faces, except that characters give way to the pips of real dominoes."""
    if game.faces.characters:
        return Motif(face_style("pips", ink=design.format.ink), 6, _MOST_ORNAMENT_CELL_PT, turn)
    # A publisher's pictures are known to be sharp only up to the size of the section's cells.
    most_pt = min(cell_pt, _MOST_ORNAMENT_CELL_PT) if game.faces.pack else _MOST_ORNAMENT_CELL_PT
    return Motif(game.faces, game.size, most_pt, turn)


def title_page(
    spec: BookSpec, sizes: Sequence[int], design: Design, motif: Motif, files: OwnFiles
) -> FixedPage:
    wording, notes = design.wording, []
    large_print = wording.say("large_print")
    if design.large_print and large_print.casefold() not in spec.title.casefold():
        notes.append(large_print)
    if len(sizes) > 1:
        sets = [wording.say("mixed_sizes_set", size=size) for size in sizes]
        notes.append(wording.say("mixed_sizes", sets=wording.listed(sets)))
    volume = volume_line(wording, spec.volume, spec.title, spec.subtitle)
    display = Display(spec.title, volume, spec.subtitle, "\n".join(notes), spec.author)
    if isinstance(logo := files.get(spec.logo), Picture):
        size = sharp_size(logo, 0.4 * design.live.width_pt, 0.1 * design.live.height_pt)
        display = replace(display, logo=picture_figure(logo, *size, design.color))
    marks = _arranged(design.theme.title_page, design, display, motif)
    if marks is None:
        raise Misfit("The title, subtitle and author do not fit on the title page.", "title")
    return FixedPage(kind=PageKind.TITLE, marks=marks)


def opener(
    kind: PageKind, display: Display, design: Design, motif: Motif, section: int | None = None
) -> FixedPage:
    marks = _arranged(design.theme.opener, design, display, motif)
    marks = marks or _arranged(design.theme.opener, design, replace(display, below=""), motif)
    if marks is None:
        raise Misfit(
            f"The title “{display.title}” does not fit on its opening page.",
            "matter.section_openers",
            {"matter.section_openers": False},
        )
    return FixedPage(kind=kind, section=section, marks=marks)


def _arranged(
    arrange: Arrangement, design: Design, display: Display, motif: Motif
) -> tuple[Mark, ...] | None:
    """As large as fits. The ornaments go only when the words need all of the page."""
    tries = [(motif, scale) for scale in _SCALES[:-2]] + [(None, scale) for scale in _SCALES[5:]]
    found = (arrange(design, display, ornaments, scale) for ornaments, scale in tries)
    return next((tuple(marks) for marks in found if marks), None)
