"""Marks every page of a PDF as a proof."""

from io import BytesIO
from math import atan2, cos, hypot, sin

from pikepdf import Dictionary, Name, Page, Pdf

# The word as strokes, 100 units high, so that it needs no font and cannot be deleted as text.
_BOWL = "0 0 m 0 100 l 32 100 l 68 100 68 45 32 45 c 0 45 l"
_RING = "38 0 m -13 0 -13 100 38 100 c 89 100 89 0 38 0 c h"
_LETTERS = (
    (0, _BOWL),
    (88, f"{_BOWL} 30 45 m 60 0 l"),
    (174, _RING),
    (278, _RING),
    (384, "0 0 m 0 100 l 56 100 l 0 52 m 46 52 l"),
)
_WORD_WIDTH, _WORD_HEIGHT = 440, 100
_SHARE_OF_DIAGONAL = 0.72
_STRIPE = 1.1


def watermarked(pdf: bytes) -> bytes:
    """The same file with PROOF painted across each page. The same input gives the same bytes."""
    with Pdf.open(BytesIO(pdf)) as document:
        save = document.make_stream(b"q\n")
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        font = document.make_indirect(font)
        stamps = {}
        for page in document.pages:
            content = _stamp(page)
            if content not in stamps:
                stamps[content] = document.make_stream(content)
            page.add_resource(font, Name.Font, Name.Watermark)
            page.contents_add(save, prepend=True)
            page.contents_add(stamps[content])
        out = BytesIO()
        document.save(out, deterministic_id=True)
    return out.getvalue()


def _stamp(page: Page) -> bytes:
    left, low, right, high = map(float, page.cropbox.as_list())
    width, height = right - left, high - low
    angle = atan2(height, width)
    scale = _SHARE_OF_DIAGONAL * hypot(width, height) / _WORD_WIDTH
    along, across = scale * cos(angle), scale * sin(angle)
    matrix = (along, across, -across, along, left + width / 2, low + height / 2)
    letters = " ".join(
        f"q 1 0 0 1 {x - _WORD_WIDTH / 2} {-_WORD_HEIGHT / 2} cm {strokes} S Q"
        for x, strokes in _LETTERS
    )
    # Stripes let the page show through without transparency, which a print file may not have.
    return (
        "\nQ q /Artifact <</Type /Pagination /Subtype /Watermark>> BDC "
        f"{' '.join(f'{number:.3f}' for number in matrix)} cm "
        f"0.6 G 13 w 0 J 1 j [{_STRIPE / 2} {_STRIPE}] 0 d {letters} "
        # Unpainted, for searches and screen readers.
        f"BT 3 Tr /Watermark 120 Tf {-_WORD_WIDTH / 2} {-_WORD_HEIGHT / 2} Td (PROOF) Tj ET EMC Q\n"
    ).encode()
