from itertools import combinations

import pytest
from PIL import ImageChops

from apps.figures.board import answer_figure
from apps.figures.faces.pips import PATTERNS
from apps.figures.faces.registry import FACE_STYLES, face_style
from apps.figures.model import Figure
from apps.figures.pdf import figure_pdf
from apps.figures.teaching import teaching_figure
from apps.figures.tiles import face_figure, stack_figure
from apps.printers.formats import PrintFormat
from apps.printers.order import Ink, Paper
from apps.printers.trims import parse_trim
from apps.proofing.preflight.interior import preflight
from tests.typesetting.artwork import BOARD, TILING, drawn

LETTER = PrintFormat("kdp-paperback", parse_trim("letter"), Ink.BLACK, Paper.WHITE, False)
every_style = pytest.mark.parametrize("name", FACE_STYLES)


@every_style
def test_all_sixteen_faces_differ_in_name_and_in_black_ink_at_the_smallest_size(name):
    faces = face_style(name)
    cell_pt = faces.least_cell_pt(15)
    images = [drawn(face_figure(face, faces, cell_pt, 15), 300).convert("L") for face in range(16)]
    assert len({faces.name(face) for face in range(16)}) == 16
    for one, other in combinations(images, 2):
        assert sum(ImageChops.difference(one, other).histogram()[100:]) > 25


def test_shapes_differ_by_outline_alone():
    faces = face_style("shapes")
    outlines = [drawn(face_figure(face, faces, 60, 15)).convert("L") for face in range(16)]
    lines = [image.point(lambda level: 255 * (level < 60)) for image in outlines]
    for one, other in combinations(lines, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 50


@every_style
@pytest.mark.parametrize(("size", "least_type_pt"), [(6, 7), (8, 16), (15, 7), (15, 16)])
def test_every_face_stays_clear_of_an_answers_outline(name, size, least_type_pt):
    faces = face_style(name, least_type_pt=least_type_pt)
    cell_pt = faces.least_cell_pt(size)
    pile = [
        item for face in range(size + 1) for item in face_figure(face, faces, cell_pt, size).items
    ]
    image = drawn(Figure(cell_pt, cell_pt, tuple(pile)), 72 * 200 / cell_pt)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top) >= 23
    assert max(right, bottom) <= 177


@every_style
@pytest.mark.parametrize("least_type_pt", [7, 16])
def test_the_smallest_and_largest_faces_keep_the_rules_of_black_ink(name, least_type_pt):
    faces = face_style(name, least_type_pt=least_type_pt)
    cell_pt = faces.least_cell_pt(15)
    marks = {"fresh": TILING[:1], "options": TILING[1:2], "struck": TILING[2:3], "shaded": [(2, 2)]}
    items = (
        stack_figure(15, faces, cell_pt, 8).at(0, 0),
        answer_figure(BOARD, TILING, faces, cell_pt).at(0, 0),
        teaching_figure(BOARD, faces, cell_pt, least_type_pt, **marks).at(0, 0),
        *(face_figure(face, faces, 120, 15).at(0, 0) for face in range(16)),
    )
    report = preflight(figure_pdf(Figure(612, 792, items)), LETTER, least_type_pt=least_type_pt)
    assert {check.name for check in report.failures} <= {"page-count", "margins", "gutter"}


def test_each_pip_face_has_its_number_of_pips():
    assert [len(set(pattern)) for pattern in PATTERNS] == list(range(16))


def test_roman_zero_is_n_and_the_rules_say_so():
    faces = face_style("roman")
    assert " ".join(map(faces.name, (0, 4, 8, 10, 14, 15))) == "N IV VIII X XIV XV"
    assert "zero is N" in faces.note(6)


@pytest.mark.parametrize("name", ["shapes", "pips", "images"])
def test_drawn_faces_are_in_color_in_a_color_book(name):
    image = drawn(face_figure(1, face_style(name, ink=Ink.PREMIUM_COLOR), 60))
    assert image.convert("HSV").getchannel("S").getextrema()[1] > 100
