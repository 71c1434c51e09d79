"""Small PDFs written by hand, so that a test can plant exactly one fault."""

from io import BytesIO

from pikepdf import Dictionary, Name, Pdf

from apps.figures.embedding import embed_font
from apps.figures.fonts import SANS, Font, shape

FONT = Font(SANS)
WORD = "Domino"
GLYPHS = "<" + "".join(f"{glyph.number:04x}" for glyph in shape(WORD, FONT)) + ">"


def text(x=100, y=400, size=12):
    return f"BT /F {size} Tf {x} {y} Td {GLYPHS} Tj ET "


class Book:
    """Pages that pass every check until something is added."""

    def __init__(self, pages=24, size_in=(6, 9), content=None):
        self.pdf = pdf = Pdf.new()
        font = pdf.make_indirect(Dictionary(Type=Name.Font, Subtype=Name.Type0))
        embed_font(pdf, font, FONT, {each.number: each.characters for each in shape(WORD, FONT)})
        self.resources = pdf.make_indirect(Dictionary(Font=Dictionary(F=font)))
        for number in range(1, pages + 1):
            pdf.add_blank_page(page_size=[72 * side for side in size_in])
            self.page(number).Resources = self.resources
            self.page(number).Contents = pdf.make_stream((content or text()).encode())

    def page(self, number):
        return self.pdf.pages[number - 1].obj

    def draw(self, number, content):
        stream = self.page(number).Contents
        stream.write(stream.read_bytes() + f" q {content} Q".encode("latin-1"))

    def clear(self, *numbers):
        for number in numbers:
            self.page(number).Contents.write(b"")

    def name(self, kind, entry):
        named = self.resources.get(kind, Dictionary())
        name = f"/R{len(named)}"
        named[name] = entry
        self.resources[kind] = named
        return name

    def form(self, content, **entries):
        entries = {"BBox": [0, 0, 2000, 2000], "Resources": self.resources} | entries
        form = self.pdf.make_stream(content.encode(), Subtype=Name.Form, **entries)
        return self.name("/XObject", form) + " Do"

    def pattern(self, content):
        entries = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 9, "YStep": 9}
        cell = self.pdf.make_stream(content.encode(), BBox=[0, 0, 9, 9], Resources={}, **entries)
        return f"/Pattern cs {self.name('/Pattern', cell)} scn "

    def pixels(self, side, data=None, space=Name.DeviceGray, **entries):
        data = data or bytes(side * side * (3 if space == Name.DeviceRGB else 1))
        entries |= {"Width": side, "Height": side, "ColorSpace": space, "BitsPerComponent": 8}
        return self.pdf.make_stream(data, Subtype=Name.Image, **entries)

    def image(self, *args, **entries):
        return self.name("/XObject", self.pixels(*args, **entries)) + " Do"

    def parameters(self, **entries):
        return self.name("/ExtGState", Dictionary(**entries)) + " gs"

    def save(self, **options):
        out = BytesIO()
        self.pdf.save(out, **options)
        return out.getvalue()
