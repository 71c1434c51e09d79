"""A chapter, poured into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Words, moved
from apps.typesetting.prose.blocks import Chapter, NoRoom, Piece, joined

_SLACK_PT = 0.01
_SPILL = 0.45
_CLOSING = 0.2
_SHORT_CHAPTER = 6
_TIGHTER = (0.92, 0.84, 0.76)


class _Pages:
    """Pages being filled."""

    def __init__(self, height_pt: float) -> None:
        self.height_pt = height_pt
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
        self.full.append(_merged(self.marks))
        self.marks, self.used_pt = [], 0

    def _try(self, pieces: Sequence[Piece]) -> bool:
        whole = joined(pieces)
        if not whole.marks:
            self.used_pt += whole.height_pt
            return True
        free_pt = self.height_pt - self._top_pt(whole)
        if (over_pt := whole.height_pt - free_pt) > _SLACK_PT:
            at = max((n for n, piece in enumerate(pieces) if piece.squeeze), default=0)
            squeeze = None if pieces[at].in_series else pieces[at].squeeze
            smaller = squeeze(pieces[at].height_pt - over_pt) if squeeze else None
            if smaller is None:
                return False
            whole = joined([*pieces[:at], smaller, *pieces[at + 1 :]])
        self._put(whole)
        return True

    def _top_pt(self, piece: Piece) -> float:
        return self.used_pt + piece.space_before_pt if self.marks else 0

    def _put(self, piece: Piece) -> None:
        top_pt = self._top_pt(piece)
        self.marks += moved(piece.marks, 0, top_pt)
        self.used_pt = top_pt + piece.height_pt


def flow(chapter: Chapter, design: Design) -> list[tuple[Mark, ...]]:
    """The marks of each page. Raises `NoRoom` if a figure fits on no page."""
    room = design.prose
    pieces = [piece for block in chapter.blocks for piece in block.pieces(design, room)]
    if pieces:
        pieces[0] = replace(pieces[0], space_before_pt=0)
    if chapter.title:
        head = design.theme.chapter_head(design, chapter.title, room)
        pieces.insert(0, Piece(head.height_pt, tuple(head.marks)))
    return _copyfitted(_closed(pieces, room.height_pt), room.height_pt)


def _closed(pieces: list[Piece], height_pt: float) -> list[Piece]:
    """A line or two after the last figure stay with it, and never have a page to themselves."""
    at = max((n for n, piece in enumerate(pieces) if piece.squeeze), default=len(pieces))
    after = pieces[at + 1 :]
    if not any(piece.marks for piece in after) or joined(after).height_pt > _CLOSING * height_pt:
        return pieces
    kept = [replace(piece, keep_with_next=True) for piece in pieces[at:]]
    return [*pieces[:at], *kept]


def _copyfitted(pieces: Sequence[Piece], height_pt: float) -> list[tuple[Mark, ...]]:
    """A short chapter that spills a little onto another page is set tighter, if that saves it."""
    pages = _poured(pieces, height_pt)
    if 1 < len(pages) <= _SHORT_CHAPTER and _depth_pt(pages[-1]) < _SPILL * height_pt:
        for share in _TIGHTER:
            fewer = _poured([_tightened(piece, share) for piece in pieces], height_pt)
            if len(fewer) < len(pages):
                return fewer
    return pages


def _poured(pieces: Sequence[Piece], height_pt: float) -> list[tuple[Mark, ...]]:
    pages = _Pages(height_pt)
    for group in _kept_together(pieces):
        pages.add(group)
    if pages.marks:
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
