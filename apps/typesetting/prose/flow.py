"""A chapter, poured into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Words, moved
from apps.typesetting.prose.blocks import Chapter, NoRoom, Piece, joined

_SLACK_PT = 0.01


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
            smaller = last.squeeze(last.height_pt - over_pt) if last.squeeze else None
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
    """The marks of each page. Raises `NoRoom` if a figure cannot be set."""
    room = design.prose
    facing = joined(chapter.facing.pieces(design, room)[:1]) if chapter.facing else None
    pages = _Pages(room.height_pt, facing)
    if chapter.title:
        head = design.theme.chapter_head(design, chapter.title, room)
        pages.add([Piece(head.height_pt, tuple(head.marks))])
    pieces = [piece for block in chapter.blocks for piece in block.pieces(design, room)]
    if pieces:
        pieces[0] = replace(pieces[0], space_before_pt=0)
    for group in _kept_together(pieces):
        pages.add(group)
    while pages.marks or (facing and len(pages.full) < 2):
        pages.turn()
    return pages.full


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
