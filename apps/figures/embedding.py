"""Fonts and pictures as PDF objects."""

import hashlib
import struct
from collections.abc import Mapping

import uharfbuzz as harfbuzz
from pikepdf import Dictionary, Name, Object, Pdf, String

from apps.figures.fonts import Font, load
from apps.figures.model import Raster

SYMBOLIC, ITALIC = 4, 64
CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


def embed_font(pdf: Pdf, target: Object, font: Font, used: Mapping[int, str]) -> None:
    """Fills `target` with a subset of `font`. `used` maps glyph numbers to their characters."""
    loaded, numbers = load(font), sorted(used)
    scale = 1000 / loaded.face.upem
    program = _subset(font, numbers)
    letters = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
    name = Name(f"/{letters}+{font.postscript_name}")
    box = struct.unpack_from(">4h", loaded.face.reference_table("head").data, 36)
    extents = loaded.get_font_extents("ltr")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=SYMBOLIC + ITALIC * font.italic,
        FontBBox=[round(edge * scale) for edge in box],
        ItalicAngle=-11 * font.italic,
        Ascent=round(extents.ascender * scale),
        Descent=round(extents.descender * scale),
        CapHeight=round(font.cap_height * 1000),
        StemV=font.weight // 5,
        FontFile2=pdf.make_stream(program, Length1=len(program)),
    )
    widths: list[int | list[int]] = []
    for glyph in numbers:
        widths += [glyph, [round(loaded.get_glyph_h_advance(glyph) * scale)]]
    glyphs = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(
            Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0
        ),
        CIDToGIDMap=Name.Identity,
        FontDescriptor=pdf.make_indirect(descriptor),
        W=widths,
    )
    target.BaseFont = name
    target.Encoding = Name("/Identity-H")
    target.DescendantFonts = [pdf.make_indirect(glyphs)]
    target.ToUnicode = pdf.make_stream(_to_unicode(used))


def _subset(font: Font, numbers: list[int]) -> bytes:
    request = harfbuzz.SubsetInput()
    request.glyph_set.update(numbers)
    # Pages were written with the full font's glyph numbers, and the text is already shaped.
    request.flags = harfbuzz.SubsetFlags.RETAIN_GIDS | harfbuzz.SubsetFlags.NO_HINTING
    layout_tables = (b"GSUB", b"GPOS", b"GDEF", b"BASE")
    request.drop_table_tag_set.update([int.from_bytes(tag) for tag in layout_tables])
    return bytes(request.subset(load(font).face).blob.data)


def _to_unicode(used: Mapping[int, str]) -> bytes:
    pairs = [
        f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>\n"
        for glyph, text in sorted(used.items())
        if text
    ]
    # A block may hold at most a hundred entries.
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    body = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return CMAP.format(body).encode()


def raster_stream(raster: Raster) -> bytes:
    """The pixels as a PDF holds them. Both formats go in without being decoded."""
    if raster.is_jpeg:
        return raster.data
    pieces, position = [], 8
    while position < len(raster.data):
        length, kind = struct.unpack_from(">I4s", raster.data, position)
        if kind == b"IDAT":
            pieces.append(raster.data[position + 8 : position + 8 + length])
        position += length + 12
    return b"".join(pieces)


def embed_raster(pdf: Pdf, raster: Raster) -> Object:
    image = pdf.make_stream(
        raster_stream(raster),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=raster.width,
        Height=raster.height,
        BitsPerComponent=8,
        ColorSpace=Name.DeviceGray if raster.gray else Name.DeviceRGB,
        Filter=Name.DCTDecode if raster.is_jpeg else Name.FlateDecode,
    )
    if not raster.is_jpeg:
        colors = 1 if raster.gray else 3
        image.DecodeParms = Dictionary(Predictor=15, Colors=colors, Columns=raster.width)
    return image
