"""PDFs and pictures as a publisher's other programs make them."""

from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image, ImageDraw

from apps.figures.fonts import SANS, Font
from apps.figures.model import Figure, Path, Text
from apps.figures.outlines import rectangle
from apps.figures.pdf import figure_pdf


def worksheet(pages=1, size=(432, 648), inset=72, type_pt=18):
    """Each page has a heading in a red frame, `inset` from its edges."""
    width, height = size
    frame = Path(rectangle(inset, inset, width - 2 * inset, height - 2 * inset), None, "#cc0000", 2)
    headings = (Text(100, 130, f"Maze {n + 1}", Font(SANS), type_pt) for n in range(pages))
    return figure_pdf(*(Figure(width, height, (frame, heading)) for heading in headings))


def from_a_design_program(data):
    """Page 2 gets see-through ink and page 3 a font that is not embedded; all get extras."""
    with pikepdf.open(BytesIO(data)) as pdf:
        script = Dictionary(S=Name.JavaScript, JS="app.alert('Surprise')")
        pdf.Root.OpenAction = script
        pdf.attachments["notes.txt"] = b"Surprise"
        pdf.docinfo["/Author"] = "Surprise"
        for page in pdf.pages:
            link = Dictionary(S=Name.URI, URI="https://example.com/Surprise")
            page.Annots = [Dictionary(Subtype=Name.Link, Rect=[90, 90, 200, 120], A=link)]
            page.AA = Dictionary(O=script)
            page.Group = Dictionary(S=Name.Transparency)
        pdf.pages[1].Resources.ExtGState = Dictionary(Half=Dictionary(ca=0.5))
        pdf.pages[1].contents_add(b"/Half gs 0 0 1 rg 120 200 90 90 re f")
        arial = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        pdf.pages[2].Resources.Font.Loose = arial
        pdf.pages[2].contents_add(b"BT 0 g /Loose 18 Tf 120 300 Td (Loose words) Tj ET")
        out = BytesIO()
        pdf.save(out)
    return out.getvalue()


def drawing(size=(900, 600), kind="PNG"):
    image = Image.new("RGB", size, "orange")
    ImageDraw.Draw(image).ellipse((20, 20, size[0] - 20, size[1] - 20), "navy")
    out = BytesIO()
    image.save(out, kind)
    return out.getvalue()
