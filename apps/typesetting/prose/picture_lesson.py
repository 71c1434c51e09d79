"""A lesson for children: numbered pictures that fill one page, with a few words under each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Drawing, Mark, moved
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.prose.blocks import (
    Block,
    Chapter,
    Illustration,
    Paragraph,
    Piece,
    RichText,
    Sketch,
    Sketcher,
    joined,
)

_LEAST_TEXT_EM = 9


@dataclass(frozen=True)
class Step:
    sketch: Sketcher
    text: RichText


def picture_lesson(title: str, steps: Sequence[Step], closing: Sequence[Block]) -> Chapter:
    """`closing` is what must be said without a picture."""
    return Chapter(title, PageKind.RULES, [_Lesson(title, steps, closing)])


@dataclass(frozen=True)
class _Lesson:
    title: str
    steps: Sequence[Step]
    closing: Sequence[Block]

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        closing = [piece for block in self.closing for piece in block.pieces(design, room)]
        used_pt = design.theme.chapter_head(design, self.title, room).height_pt + design.em_pt
        used_pt += sum(piece.space_before_pt + piece.height_pt for piece in closing)
        free = room.band(0, room.height_pt - used_pt)
        grids = [grid for columns in (2, 3) if (grid := self._grid(columns, design, free))]
        if grids:
            return [max(grids, key=_pictured_pt2), *closing]
        return [*self._one_by_one(design, room), *closing]

    def _words(self, index: int) -> Paragraph:
        return Paragraph(self.steps[index].text, f"{index + 1}.", 1)

    def _grid(self, columns: int, design: Design, room: Box) -> Piece | None:
        gap_pt, rows = design.em_pt, ceil(len(self.steps) / columns)
        tracks = room.grid(1, columns, 0, gap_pt)
        if tracks[0].width_pt < _LEAST_TEXT_EM * design.style("body").size_pt:
            return None
        texts = [
            joined(self._words(index).pieces(design, tracks[index % columns]))
            for index in range(len(self.steps))
        ]
        starts = range(0, len(texts), columns)
        texts_pt = [max(text.height_pt for text in texts[at : at + columns]) for at in starts]
        under_pt = 0.4 * gap_pt
        most_pt = (room.height_pt - sum(texts_pt)) / rows - under_pt - gap_pt
        if most_pt <= 0:
            return None
        sketches: list[Sketch] = []
        for step in self.steps:
            if (sketch := step.sketch(tracks[0].width_pt, most_pt)) is None:
                return None
            sketches.append(sketch)
        marks: list[Mark] = []
        top_pt = 0.0
        for start, text_pt in zip(starts, texts_pt, strict=True):
            row = sketches[start : start + columns]
            height_pt = max(sketch.height_pt for sketch in row)
            for track, sketch, text in zip(tracks, row, texts[start:], strict=False):
                box = track.band(top_pt, height_pt).holding(sketch.width_pt, sketch.height_pt)
                marks.append(Drawing(box, sketch.draw))
                marks += moved(text.marks, 0, top_pt + height_pt + under_pt)
            # Pictures that need less than their share leave some of it as air between the rows.
            air_pt = min(most_pt - height_pt, gap_pt)
            top_pt += height_pt + under_pt + text_pt + gap_pt + air_pt
        return Piece(top_pt - 0.5 * gap_pt, tuple(marks))

    def _one_by_one(self, design: Design, room: Box) -> list[Piece]:
        """Where one page cannot hold the lesson legibly, it runs on."""
        pieces = []
        for index, step in enumerate(self.steps):
            figure, _ = Illustration(step.sketch, share=0.2).pieces(design, room)
            pieces.append(replace(figure, keep_with_next=True, squeeze=None))
            pieces += self._words(index).pieces(design, room)
        return pieces


def _pictured_pt2(grid: Piece) -> float:
    boxes = (mark.box for mark in grid.marks if isinstance(mark, Drawing))
    return sum(box.width_pt * box.height_pt for box in boxes)
