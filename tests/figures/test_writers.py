from io import BytesIO
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import ImageChops, ImageStat

from apps.figures.board import answer_figure, board_figure
from apps.figures.faces.registry import FACE_STYLES, face_style
from apps.figures.fonts import CLASSIC, SANS, Font
from apps.figures.model import BLACK, Figure, Group, Path, Text, turned
from apps.figures.outlines import rectangle
from apps.figures.pdf import Stamper, figure_pdf
from apps.figures.svg import to_svg
from apps.figures.tiles import stack_figure
from apps.pdfread.raster import page_image, page_text
from apps.typesetting.weasy import html_to_pdf
from tests.typesetting.artwork import BOARD, TILING, drawn, emblem_pack

SQUARE = Figure(10, 20, (Path(rectangle(0, 0, 10, 20), BLACK),))


def ink_box(image):
    return ImageChops.invert(image.convert("L")).point(lambda level: level > 127).getbbox()


def stamped(pdf, placed):
    stamper = Stamper(pdf)
    for page in pdf.pages:
        stamper.stamp(page, placed)
    stamper.finish()
    out = BytesIO()
    pdf.save(out)
    return out.getvalue()


def test_a_figure_lands_at_its_distance_from_the_corner_whatever_the_page_did_before():
    pdf = pikepdf.new()
    page = pdf.add_blank_page()
    page.MediaBox = [-9, -9, 91, 91]
    page.Contents = pdf.make_stream(b"3 0 0 -3 40 40 cm")
    assert ink_box(page_image(stamped(pdf, [(SQUARE, 30, 5)]), 1, 72)) == (30, 5, 40, 25)


def test_a_turn_is_clockwise():
    figure = Figure(60, 60, (Group(SQUARE.items, matrix=turned(90, 30, 30)),))
    assert ink_box(drawn(figure)) == (10, 30, 30, 40)


def test_faces_that_are_characters_are_real_text():
    pdf = figure_pdf(board_figure(BOARD, face_style("roman"), 30))
    assert " ".join(page_text(pdf, 1).split()) == "N N I II I I N II II N I II"


def test_text_in_several_scripts_and_fonts_reads_back_and_ends_at_its_anchor():
    words = "Wave (Việt) Домино ✓"
    figure = Figure(300, 40, (Text(290, 30, words, Font(CLASSIC, 800), 20, anchor=1),))
    assert page_text(figure_pdf(figure), 1) == words
    left, _, right, _ = ink_box(drawn(figure))
    assert right == pytest.approx(290, abs=2)
    assert left == pytest.approx(290 - Font(CLASSIC, 800).width(words, 20), abs=2)


def test_the_same_figures_give_the_same_bytes():
    def book():
        return figure_pdf(answer_figure(BOARD, TILING, face_style("images", emblem_pack(3)), 40))

    assert book() == book()


def test_each_picture_is_embedded_once_however_many_sizes_and_pages_use_it():
    faces = face_style("images", emblem_pack(3))
    figures = [board_figure(BOARD, faces, 50), stack_figure(2, faces, 20, 3)]
    with pikepdf.open(BytesIO(figure_pdf(*figures * 5))) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        spaces = [each.ColorSpace for each in streams if each.get("/Subtype") == "/Image"]
    assert spaces == ["/DeviceGray"] * 3


def test_a_page_of_stack_and_board_adds_under_a_kilobyte():
    faces = face_style("numbers")
    page = Figure(
        300,
        300,
        (board_figure(BOARD, faces, 40).at(0, 0), stack_figure(6, faces, 14, 7).at(0, 150)),
    )
    assert len(figure_pdf(*[page] * 21)) - len(figure_pdf(page)) < 20 * 1000


@pytest.mark.parametrize("name", FACE_STYLES)
def test_the_svg_looks_like_the_pdf(name):
    figure = answer_figure(BOARD, TILING, face_style(name, ink="premium-color"), 42, label_pt=10)
    # The HTML parser knows no XLink, as a browser's does.
    svg = to_svg(figure).replace("xlink:href", "href")
    css = f"@page {{size: {figure.width_pt}pt {figure.height_pt}pt; margin: 0}}"
    from_svg = page_image(html_to_pdf(svg, css + "body {margin: 0} svg {display: block}"), 1, 144)
    expected = drawn(figure, 144)
    difference = ImageChops.difference(from_svg.crop((0, 0, *expected.size)), expected)
    assert max(ImageStat.Stat(difference).mean) < 2


def test_an_svg_needs_no_styles_and_keeps_its_label_as_text():
    label = '"><script>alert(1)</script>'
    root = ElementTree.fromstring(to_svg(Figure(9, 9, (Text(0, 9, "<&", Font(SANS), 9),)), label))
    assert root.get("aria-label") == label
    assert not any("style" in each.attrib or each.tag.endswith("script") for each in root.iter())
