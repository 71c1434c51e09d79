"""Pictures in a sequence, each with its sentence, as in a comic strip."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Drawing, Mark, moved
from apps.typesetting.prose.blocks import (
    Illustration,
    Paragraph,
    Piece,
    RichText,
    Sketcher,
    joined,
)

_LEAST_TEXT_EM = 9.5
# The share of a page that one row may take, so that a heading and a paragraph fit above it.
_MOST_SHARE = 0.62


@dataclass(frozen=True)
class Frame:
    """The picture shares a row with others only if it has `easy_width_pt` there."""

    sketch: Sketcher
    text: RichText
    easy_width_pt: float


@dataclass(frozen=True)
class Strip:
    """Frames three or two across, over their words. On a narrower page each has a row to itself,
    with its words beside it or, failing that, under it."""

    frames: Sequence[Frame]

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        return [*self._rows(design, room), Piece(0.5 * design.em_pt, ())]

    def _rows(self, design: Design, room: Box) -> list[Piece]:
        # Three frames set two across would leave a hole.
        for columns in (3, 2) if len(self.frames) > 3 else (3,):
            starts = range(0, len(self.frames), columns)
            rows = [_row(self.frames[at : at + columns], columns, design, room) for at in starts]
            if None not in rows:
                return list(filter(None, rows))
        beside = [_beside(frame, design, room) for frame in self.frames]
        if None not in beside:
            return list(filter(None, beside))
        return [piece for frame in self.frames for piece in _stacked(frame, design, room)]


def _row(frames: Sequence[Frame], columns: int, design: Design, room: Box) -> Piece | None:
    gap_pt = 1.1 * design.em_pt
    width_pt = (room.width_pt - gap_pt * (columns - 1)) / columns
    least_pt = _LEAST_TEXT_EM * design.style("small").size_pt
    if width_pt < max(least_pt, *(frame.easy_width_pt for frame in frames)):
        return None
    sketches = [frame.sketch(width_pt, _MOST_SHARE * room.height_pt) for frame in frames]
    if None in sketches:
        return None
    top_pt = max(sketch.height_pt for sketch in sketches if sketch) + 0.35 * design.em_pt
    marks: list[Mark] = []
    for place, (frame, sketch) in enumerate(zip(frames, filter(None, sketches), strict=True)):
        column = Box(room.left_pt + place * (width_pt + gap_pt), 0, width_pt, room.height_pt)
        text = joined(Paragraph(frame.text, role="small").pieces(design, column))
        box = Box(column.left_pt, 0, sketch.width_pt, sketch.height_pt)
        marks += [Drawing(box, sketch.draw), *moved(text.marks, 0, top_pt)]
    height_pt = max(mark.box.bottom_pt for mark in marks)
    if height_pt > _MOST_SHARE * room.height_pt:
        return None
    return Piece(height_pt, tuple(marks), 0.8 * design.em_pt)


def _beside(frame: Frame, design: Design, room: Box) -> Piece | None:
    gap_pt, most_pt = 1.1 * design.em_pt, _MOST_SHARE * room.height_pt
    widest_pt = room.width_pt - gap_pt - _LEAST_TEXT_EM * design.style("body").size_pt
    sketch = frame.sketch(min(widest_pt, 0.45 * room.width_pt), most_pt)
    sketch = sketch or frame.sketch(widest_pt, most_pt)
    if sketch is None:
        return None
    left_pt = room.left_pt + sketch.width_pt + gap_pt
    column = Box(left_pt, 0, room.right_pt - left_pt, room.height_pt)
    text = joined(Paragraph(frame.text).pieces(design, column))
    if text.height_pt > most_pt:
        return None
    height_pt = max(text.height_pt, sketch.height_pt)
    figure = Drawing(Box(room.left_pt, 0, sketch.width_pt, sketch.height_pt), sketch.draw)
    words = moved(text.marks, 0, (height_pt - text.height_pt) / 2)
    return Piece(height_pt, (figure, *words), 0.7 * design.em_pt)


def _stacked(frame: Frame, design: Design, room: Box) -> list[Piece]:
    figure, _ = Illustration(frame.sketch, share=0.36, align=0).pieces(design, room)
    first, *rest = Paragraph(frame.text).pieces(design, room)
    return [
        replace(figure, keep_with_next=True, squeeze=None),
        joined([replace(first, space_before_pt=0.3 * design.em_pt), *rest]),
    ]
