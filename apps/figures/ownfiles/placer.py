"""Puts a page of a publisher's PDF on one of ours, mended if the printer would refuse it."""

from contextlib import ExitStack
from functools import lru_cache
from io import BytesIO

from pikepdf import Dictionary, Name, Page, Pdf, Rectangle

from apps.bounded import run_bounded
from apps.figures.model import Figure, Image, Raster, number
from apps.figures.ownfiles.gray import make_gray
from apps.figures.ownfiles.model import Edges, OwnPdf
from apps.figures.ownfiles.placing import PRINT_DPI, Placed
from apps.figures.ownfiles.rendered import rendered
from apps.figures.pdf import Stamper

_PREVIEW_DPI = 130


class Placer:
    """Draws on the pages of one PDF, which must be saved before `sources` is closed.

    A `preview` is made in the web process, which opens no one's PDF: a child makes a picture of it.
    """

    def __init__(self, stamper: Stamper, sources: ExitStack, preview: bool) -> None:
        self._stamper = stamper
        self._sources = sources
        self._preview = preview
        self._opened: dict[OwnPdf, Pdf] = {}

    def place(self, page: Page, placed: Placed) -> None:
        file, index, shown, scale = placed.file, placed.index, placed.shown, placed.scale
        if self._preview:
            raster = _for_preview(file, index, shown, _PREVIEW_DPI * scale, placed.color)
        elif placed.faults:
            raster = rendered(file.data, index, shown, PRINT_DPI * scale, placed.color)
        else:
            self._copy(page, placed)
            return
        left, top, right, bottom = placed.on_page(shown)
        size = (right - left, bottom - top)
        self._stamper.stamp(page, [(Figure(*size, (Image(0, 0, *size, raster),)), left, top)])

    def _copy(self, page: Page, placed: Placed) -> None:
        pdf, file = self._stamper.pdf, placed.file
        if file not in self._opened:
            self._opened[file] = self._sources.enter_context(Pdf.open(BytesIO(file.data)))
        original, facts = self._opened[file].pages[placed.index], file.pages[placed.index]
        if not placed.color:
            make_gray(self._opened[file], original)
        form = pdf.copy_foreign(original.as_form_xobject())
        # Pages of ours may share their resources, and this one must have its own.
        resources = Dictionary(dict(page.obj.Resources.items()))
        resources.XObject = Dictionary(dict(resources.get(Name.XObject, Dictionary()).items()))
        resources.XObject.Inserted = form
        page.obj.Resources = resources
        height_pt = float(page.mediabox[3])
        left, top, right, bottom = placed.on_page((0, 0, facts.width_pt, facts.height_pt))
        place = Rectangle(left, height_pt - bottom, right, height_pt - top)
        drawn = page.calc_form_xobject_placement(
            form,
            Name.Inserted,
            place,
            invert_transformations=True,
            allow_shrink=True,
            allow_expand=True,
        )
        left, top, right, bottom = placed.on_page(placed.shown)
        clip = " ".join(map(number, (left, height_pt - bottom, right - left, bottom - top)))
        page.contents_add(pdf.make_stream(f"\nq {clip} re W n\n".encode() + drawn + b"Q\n"))


@lru_cache(maxsize=8)
def _for_preview(file: OwnPdf, index: int, shown: Edges, dpi: float, color: bool) -> Raster:
    return run_bounded(file.name, rendered, file.data, index, shown, dpi, color)
