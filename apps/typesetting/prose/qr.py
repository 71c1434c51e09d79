"""A web address as a QR code, drawn in squares, with the address under it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import segno
from pydantic import HttpUrl

from apps.figures.fonts import missing_characters
from apps.figures.model import BLACK, Figure, Path, Segment
from apps.figures.outlines import rectangle
from apps.refusal import Refusal
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Drawing, Words
from apps.typesetting.layout.text import wrap
from apps.typesetting.prose.blocks import Piece

_SIDE_PT = 84
# A long address has more squares. The code grows, so that a phone can still tell them apart.
_LEAST_SQUARE_PT = 1.5
# The standard asks for this many squares of white on every side.
_QUIET_SQUARES = 4


@dataclass(frozen=True)
class QrCode:
    address: str

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        if missing := missing_characters(self.address):
            raise Refusal(
                f"The book's fonts cannot print “{min(missing)}”. Give an address without it.", "qr"
            )
        code, style = _code(self.address), design.style("small").aligned(0.5)
        box = room.band(0, code.height_pt).holding(code.width_pt, code.height_pt)
        lines = wrap(self.address, style, room.width_pt)
        return [
            Piece(box.height_pt, (Drawing(box, lambda: code),), 0.5 * design.em_pt, True),
            *(
                Piece(
                    style.line_pt,
                    (Words(room.band(0, style.line_pt), style, (line,)),),
                    keep_with_next=number < len(lines),
                )
                for number, line in enumerate(lines, 1)
            ),
        ]


def qr_blocks(address: str) -> list[QrCode]:
    return [QrCode(address)] if address else []


@lru_cache(maxsize=50)
def _code(address: str) -> Figure:
    # Scanners disagree about how other letters are encoded, so those go as a browser sends them.
    content = address if address.isascii() else str(HttpUrl(address))
    try:
        rows = segno.make_qr(content, error="M").matrix
    except segno.DataOverflowError:
        rows = ()
    square_pt = max(_LEAST_SQUARE_PT, _SIDE_PT / max(len(rows), 1))
    side_pt = (len(rows) + 2 * _QUIET_SQUARES) * square_pt
    if not rows or side_pt > 2 * _SIDE_PT:
        raise Refusal("This address is too long for a QR code. Give a shorter one.", "qr")
    outline: list[Segment] = []
    for down, row in enumerate(rows, _QUIET_SQUARES):
        across = _QUIET_SQUARES
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                outline += rectangle(
                    across * square_pt, down * square_pt, length * square_pt, square_pt
                )
            across += length
    return Figure(side_pt, side_pt, (Path(tuple(outline), BLACK),))
