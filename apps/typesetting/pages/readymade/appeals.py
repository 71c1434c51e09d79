"""The pages that ask something of a reader: a review, and a look at the series' other volumes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from apps.book.pages import PageSettings
from apps.figures.model import BLACK, THINNEST_PT, Figure, Path
from apps.figures.outlines import rectangle
from apps.figures.ownfiles.model import OwnFiles, series_covers
from apps.figures.ownfiles.pictures import picture_figure, sharp_size
from apps.figures.pictures.pack import Picture
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.column import Column
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.display import Motif
from apps.typesetting.layout.marks import Drawing, Mark, caption
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.matter import chapter_pages, own_chapter
from apps.typesetting.pages.page import FixedPage
from apps.typesetting.pages.readymade.surroundings import Surroundings
from apps.typesetting.prose.blocks import Block, Chapter, Paragraph, Piece, joined
from apps.typesetting.prose.qr import qr_blocks

_VOLUME_IN_NAME = re.compile(r"(?i)volume[-_ ]?(\d{1,3})(?!\d)")
_WIDEST_COVER_PT = 216
_NARROWEST_COVER_PT = 54


def review_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    design, say = book.design, book.design.wording.say
    usual = [say("review_request"), say("review_thanks")]
    chapter = _opening(page, say("review_title"), usual, book)
    blocks = [*chapter.blocks, *qr_blocks(page.qr)]
    plain = chapter_pages(replace(chapter, blocks=blocks), design)
    adorned = chapter_pages(replace(chapter, blocks=[*blocks, _Tiles(book.motif)]), design)
    return adorned if len(adorned) == len(plain) else plain


def series_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    design, say = book.design, book.design.wording.say
    chapter = _opening(page, say("series_title"), [say("series_opening")], book)
    code = qr_blocks(page.qr)
    middle: Block = _Tiles(book.motif)
    if covers := covers_of(page, book.manuscript.files):
        room = design.prose
        others = [piece for each in (*chapter.blocks, *code) for piece in each.pieces(design, room)]
        head_pt = design.theme.chapter_head(design, chapter.title, room).height_pt
        words_pt = joined(others).height_pt if others else 0
        middle = _Covers(covers, room.height_pt - head_pt - words_pt - 1.5 * design.em_pt)
    return chapter_pages(replace(chapter, blocks=[*chapter.blocks, middle, *code]), design)


def covers_of(page: PageSettings, files: OwnFiles) -> dict[str, Picture]:
    """Those that the page names; or, if it names none, those of the series' other volumes."""
    named = {name: file for name in page.covers if isinstance(file := files.get(name), Picture)}
    return named or series_covers(files)


def _opening(page: PageSettings, title: str, usual: Sequence[str], book: Surroundings) -> Chapter:
    """The publisher's own title and text take the place of the usual ones."""
    design, title = book.design, page.title or title
    if page.text:
        return own_chapter(page.text, title, PageKind.ADDED, design, book.manuscript.files)
    blocks = [Paragraph(text, role="blurb", align=design.theme.align) for text in usual]
    return Chapter(title, PageKind.ADDED, blocks)


@dataclass(frozen=True)
class _Tiles:
    motif: Motif

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        column = Column(room, design.theme.align)
        design.theme.add_tiles(column, self.motif, 0.8, 0)
        return [Piece(column.height_pt, tuple(column.marks), 3 * design.em_pt)]


@dataclass(frozen=True)
class _Covers:
    """Rows of covers, as large as `height_pt` allows. If that is too small, they run on."""

    covers: Mapping[str, Picture]
    height_pt: float

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        style, gap_pt = design.style("label").aligned(0.5), design.em_pt
        captions = {
            name: design.wording.say("volume", number=int(found[1]))
            for name in self.covers
            if (found := _VOLUME_IN_NAME.search(name))
        }
        caption_pt = 1.2 * style.line_pt if captions else 0
        least_pt = max(_NARROWEST_COVER_PT, *map(style.width_pt, ["", *captions.values()]))
        tallness = max(cover.height / cover.width for cover in self.covers.values())

        def across_pt(columns: int) -> float:
            return min(_WIDEST_COVER_PT, (room.width_pt + gap_pt) / columns - gap_pt)

        def fitting_pt(columns: int) -> float:
            rows = -(-len(self.covers) // columns)
            return min(across_pt(columns), (self.height_pt / rows - gap_pt - caption_pt) / tallness)

        choices = [n for n in range(1, len(self.covers) + 1) if across_pt(n) >= least_pt] or [1]
        columns = max(choices, key=fitting_pt)
        if fitting_pt(columns) < _NARROWEST_COVER_PT:
            columns = choices[-1]
            width_pt = min(across_pt(columns), room.height_pt / 2 / tallness)
        else:
            width_pt = fitting_pt(columns)
        pitch_pt = max(width_pt, least_pt) + gap_pt
        names, pieces = list(self.covers), []
        for start in range(0, len(names), columns):
            row = names[start : start + columns]
            sizes = [sharp_size(self.covers[name], width_pt, width_pt * tallness) for name in row]
            height_pt = max(height for _, height in sizes)
            strip = room.band(0, height_pt).holding(len(row) * pitch_pt - gap_pt, height_pt)
            marks: list[Mark] = []
            for name, size, box in zip(row, sizes, strip.grid(1, len(row), 0, gap_pt), strict=True):
                draw = partial(_outlined, self.covers[name], *size, design.color)
                marks.append(Drawing(box.holding(*size, down=1), draw))
                if name in captions:
                    under = box.band(height_pt + caption_pt - style.line_pt, style.line_pt)
                    marks.append(caption(captions[name], style, under))
            pieces.append(Piece(height_pt + caption_pt, tuple(marks), gap_pt))
        return pieces


def _outlined(cover: Picture, width_pt: float, height_pt: float, color: bool) -> Figure:
    """A pale cover would have no edge on white paper."""
    half_pt = THINNEST_PT / 2
    edge = rectangle(half_pt, half_pt, width_pt - THINNEST_PT, height_pt - THINNEST_PT)
    picture = picture_figure(cover, width_pt, height_pt, color)
    return replace(picture, items=(*picture.items, Path(edge, stroke=BLACK)))
