"""Stamps figures onto the pages of a PDF, sharing whatever repeats."""

import hashlib
from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name, Object, Page, Pdf

from apps.figures import operators
from apps.figures.embedding import embed_font, embed_raster
from apps.figures.fonts import FONTS, Font, Glyph
from apps.figures.model import Figure, Group, Item, Raster

FONT_NAMES = {font: f"/Type{index}" for index, font in enumerate(FONTS)}


class Stamper:
    """Draws on the pages of one PDF. Call `finish` once, before it is saved."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self.objects: dict[str, Object] = {}
        self.glyphs: dict[Font, dict[int, str]] = {}
        self._parts: dict[Figure, str] = {}
        self._save_state: Object | None = None

    def stamp(self, page: Page, placed: Iterable[tuple[Figure, float, float]]) -> None:
        """Draws each figure at its distances from the left and the top of the page."""
        left, _, _, top = (float(edge) for edge in page.mediabox)
        groups = [figure.at(left + x, y - top) for figure, x, y in placed]
        if not groups:
            return
        content, resources = self._write(groups)
        # A renderer may give all its pages one dictionary of resources; each gets its own.
        merged = Dictionary(dict(page.obj.get(Name.Resources, Dictionary()).items()))
        for kind, named in resources.items():
            merged[kind] = Dictionary(dict(merged.get(kind, Dictionary()).items()) | named)
        page.obj.Resources = merged
        if self._save_state is None:
            self._save_state = self.pdf.make_stream(b"q\n")
        before = page.obj.get(Name.Contents, pikepdf.Array())
        earlier = list(before) if isinstance(before, pikepdf.Array) else [before]
        page.obj.Contents = [self._save_state, *earlier, self.pdf.make_stream(b"\nQ\n" + content)]

    def finish(self) -> None:
        for font, used in self.glyphs.items():
            embed_font(self.pdf, self.objects[FONT_NAMES[font]], font, used)

    def part(self, figure: Figure) -> str:
        """The name of the form that draws `figure`. Equal drawings share one form."""
        if name := self._parts.get(figure):
            return name
        content, resources = self._write([Group(figure.items, figure.tag)])
        left, top = figure.corner
        edges = (left, -top - figure.height_pt, left + figure.width_pt, -top)
        box = [round(edge, 3) for edge in edges]
        name = self._parts[figure] = _name("Part", repr(box).encode() + content)
        if name not in self.objects:
            self.objects[name] = self.pdf.make_stream(
                content,
                Type=Name.XObject,
                Subtype=Name.Form,
                BBox=box,
                Resources=Dictionary({kind: Dictionary(each) for kind, each in resources.items()}),
            )
        return name

    def _write(self, items: Iterable[Item]) -> tuple[bytes, dict[str, dict[str, Object]]]:
        used = _Resources(self)
        content = operators.write(items, used).encode()
        kinds = {"/Font": used.fonts, "/XObject": used.xobjects}
        return content, {
            kind: {name: self.objects[name] for name in sorted(names)}
            for kind, names in kinds.items()
            if names
        }


class _Resources:
    """Notes what one content stream refers to."""

    def __init__(self, stamper: Stamper) -> None:
        self.stamper = stamper
        self.fonts: set[str] = set()
        self.xobjects: set[str] = set()

    def part(self, figure: Figure) -> str:
        name = self.stamper.part(figure)
        self.xobjects.add(name)
        return name

    def raster(self, raster: Raster) -> str:
        name = _name("Picture", raster.data)
        if name not in self.stamper.objects:
            self.stamper.objects[name] = embed_raster(self.stamper.pdf, raster)
        self.xobjects.add(name)
        return name

    def font(self, font: Font, glyphs: Iterable[Glyph]) -> str:
        name = FONT_NAMES[font]
        if name not in self.stamper.objects:
            empty = Dictionary(Type=Name.Font, Subtype=Name.Type0)
            self.stamper.objects[name] = self.stamper.pdf.make_indirect(empty)
            self.stamper.glyphs[font] = {}
        used = self.stamper.glyphs[font]
        for glyph in glyphs:
            used[glyph.number] = glyph.characters
        self.fonts.add(name)
        return name


def _name(kind: str, content: bytes) -> str:
    return f"/{kind}{hashlib.sha256(content).hexdigest()[:12]}"


def figure_pdf(*figures: Figure, language: str = "") -> bytes:
    """A PDF with a page for each figure, and of its size."""
    with Pdf.new() as pdf:
        stamper = Stamper(pdf)
        for figure in figures:
            # `add_blank_page` refuses some sizes that are fine for a lone figure.
            box = [0, 0, round(figure.width_pt, 3), round(figure.height_pt, 3)]
            pdf.pages.append(Page(Dictionary(Type=Name.Page, MediaBox=box)))
            left, top = figure.corner
            stamper.stamp(pdf.pages[-1], [(figure, -left, -top)])
        stamper.finish()
        if language:
            pdf.Root.Lang = language
        out = BytesIO()
        pdf.save(out, deterministic_id=True, min_version="1.4")
    return out.getvalue()
