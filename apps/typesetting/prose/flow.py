"""A chapter, poured into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Drawing, Mark, Words, moved
from apps.typesetting.prose.blocks import Chapter, NoRoom, Paragraph, Piece, joined

_SLACK_PT = 0.01
_SPILL = 0.45
_SHORT_CHAPTER = 6
_TIGHTER = (0.92, 0.84, 0.76, 0.68, 0.6)


class _Pages:
    """Pages being filled. The second may keep its foot for the piece that must face the first."""

    def __init__(self, height_pt: float, facing: Piece | None) -> None:
        self.height_pt = height_pt
        self.facing = facing
        self.full: list[tuple[Mark, ...]] = []
        self.marks: list[Mark] = []
        self.used_pt = 0.0

    def add(self, pieces: Sequence[Piece]) -> None:
        """Add pieces that belong together, parting them only if no page can hold them all."""
        if self._try(pieces):
            return
        if joined(pieces).height_pt > self.height_pt + _SLACK_PT:
            if len(pieces) == 1:
                raise NoRoom
            for piece in pieces:
                self.add([piece])
            return
        self.turn()
        self.add(pieces)

    def turn(self) -> None:
        if self._reserved_pt() and self.facing:
            self._put(self.facing)
        self.full.append(_merged(self.marks))
        self.marks, self.used_pt = [], 0

    def _reserved_pt(self) -> float:
        if self.facing and len(self.full) == 1:
            return self.facing.height_pt + self.facing.space_before_pt
        return 0

    def _try(self, pieces: Sequence[Piece]) -> bool:
        whole = joined(pieces)
        if not whole.marks:
            self.used_pt += whole.height_pt
            return True
        free_pt = self.height_pt - self._reserved_pt() - self._top_pt(whole)
        if (over_pt := whole.height_pt - free_pt) > _SLACK_PT:
            *before, last = pieces
            squeeze = None if last.in_series else last.squeeze
            smaller = squeeze(last.height_pt - over_pt) if squeeze else None
            if smaller is None:
                return False
            whole = joined([*before, smaller])
        self._put(whole)
        return True

    def _top_pt(self, piece: Piece) -> float:
        return self.used_pt + piece.space_before_pt if self.marks else 0

    def _put(self, piece: Piece) -> None:
        top_pt = self._top_pt(piece)
        self.marks += moved(piece.marks, 0, top_pt)
        self.used_pt = top_pt + piece.height_pt


def flow(chapter: Chapter, design: Design) -> list[tuple[Mark, ...]]:
    """The marks of each page. Raises `NoRoom` if a figure cannot be set where it must be."""
    room = design.prose
    facing = chapter.facing.pieces(design, room)[0] if chapter.facing else None
    facing = facing and replace(facing, space_before_pt=2 * design.em_pt)
    pieces = [piece for block in chapter.blocks for piece in block.pieces(design, room)]
    if pieces:
        pieces[0] = replace(pieces[0], space_before_pt=0)
    if chapter.title:
        head = design.theme.chapter_head(design, chapter.title, room)
        pieces.insert(0, Piece(head.height_pt, tuple(head.marks)))
    pages = _copyfitted(pieces, facing, room.height_pt)
    if facing and len(pages) > 2:
        note = Paragraph(chapter.turn_over, role="small", align=1).pieces(design, room)
        pages = _copyfitted(pieces, joined([facing, *note]), room.height_pt)
    if facing and not any(isinstance(mark, Drawing) for mark in pages[0]):
        raise NoRoom
    return pages


def _copyfitted(
    pieces: Sequence[Piece], facing: Piece | None, height_pt: float
) -> list[tuple[Mark, ...]]:
    """A short chapter that spills a little onto another page is set tighter, if that saves it."""
    pages = _poured(pieces, facing, height_pt)
    spills = 1 < len(pages) <= _SHORT_CHAPTER and _depth_pt(pages[-1]) < _SPILL * height_pt
    if len(pages) > 2 if facing else spills:
        for share in _TIGHTER if facing else _TIGHTER[:3]:
            tight = [_tightened(piece, share) for piece in pieces]
            fewer = _poured(tight, facing and _tightened(facing, max(share, 0.8)), height_pt)
            if len(fewer) < len(pages):
                return fewer
    return pages


def _poured(
    pieces: Sequence[Piece], facing: Piece | None, height_pt: float
) -> list[tuple[Mark, ...]]:
    pages = _Pages(height_pt, facing)
    for group in _kept_together(pieces):
        pages.add(group)
    while pages.marks or (facing and len(pages.full) < 2):
        pages.turn()
    return pages.full


def _depth_pt(marks: Iterable[Mark]) -> float:
    return max(mark.box.bottom_pt for mark in marks)


def _tightened(piece: Piece, share: float) -> Piece:
    """Smaller figures and spaces. Type keeps its size."""
    # A figure that cannot shrink that far shrinks as far as it can.
    heights_pt = (each * piece.height_pt for each in sorted(_TIGHTER) if each >= share)
    smaller = next(filter(None, map(piece.squeeze, heights_pt)), piece) if piece.squeeze else piece
    space_pt = max(share, 0.75) * piece.space_before_pt
    return replace(
        piece, height_pt=smaller.height_pt, marks=smaller.marks, space_before_pt=space_pt
    )


def _kept_together(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    group: list[Piece] = []
    for piece in pieces:
        group.append(piece)
        if not piece.keep_with_next:
            yield group
            group = []
    if group:
        yield group


def _merged(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """The lines of a paragraph as one mark again: WeasyPrint's time goes by the box."""
    merged: list[Mark] = []
    for mark in marks:
        last = merged[-1] if merged else None
        if isinstance(mark, Words) and isinstance(last, Words) and _continues(last, mark):
            box = last.box.band(last.box.top_pt, last.box.height_pt + mark.box.height_pt)
            merged[-1] = Words(box, last.style, last.lines + mark.lines)
        else:
            merged.append(mark)
    return tuple(merged)


def _continues(above: Words, below: Words) -> bool:
    return (
        above.style == below.style
        and (above.box.left_pt, above.box.width_pt) == (below.box.left_pt, below.box.width_pt)
        and abs(above.box.bottom_pt - below.box.top_pt) < _SLACK_PT
    )
