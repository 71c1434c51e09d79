import random

import pytest
from PIL import ImageChops

from apps.dominosa.board import Board
from apps.figures import tiles
from apps.figures.board import (
    answer_figure,
    board_cell_pt,
    board_figure,
    board_origin,
    board_size,
    grid_lines,
)
from apps.figures.faces.registry import FACE_STYLES, face_style
from apps.figures.model import Figure
from apps.figures.pdf import figure_pdf
from apps.figures.teaching import teaching_figure
from apps.pdfread.raster import page_text
from tests.typesetting.artwork import BOARD, TILING, drawn

NUMBERS = face_style("numbers")
CELL_PT = 40


def gray_at(image, row, column):
    """The level at a point given in cells, of a board drawn at 144 dpi."""
    left, top = board_origin()
    return image.getpixel((2 * (left + column * CELL_PT), 2 * (top + row * CELL_PT)))[1]


def test_an_answer_has_a_line_between_two_cells_unless_they_are_one_tile():
    image = drawn(answer_figure(BOARD, TILING, NUMBERS, CELL_PT), 144)
    for one, other in BOARD.shape.placements:
        steps = [0.3 + step / 100 for step in range(41)]
        points = [[a + 0.5 + (b - a) * at for a, b in zip(one, other, strict=True)] for at in steps]
        is_parted = min(gray_at(image, *point) for point in points) < 50
        assert is_parted == ((one, other) not in TILING)


def test_a_hole_inside_a_board_cannot_pass_for_a_blank_face():
    board = Board([[None, 1, 1, 1], [2, 1, None, 0], [2, 2, 2, 0]])
    image = drawn(board_figure(board, face_style("pips"), CELL_PT), 144)
    assert gray_at(image, 1.5, 2.5) < 230
    assert gray_at(image, 1.5, 3.5) == gray_at(image, 0.5, 0.5) == 255


def test_a_large_hole_takes_no_ink():
    board = Board([[1] * 5, *[[1, None, None, None, 1]] * 2, [1] * 5])
    assert gray_at(drawn(board_figure(board, NUMBERS, CELL_PT), 144), 1.5, 2.5) == 255


@pytest.mark.parametrize("mark", ["laid", "fresh", "options", "struck"])
def test_a_teaching_mark_changes_only_its_own_two_cells(mark):
    plain = drawn(teaching_figure(BOARD, NUMBERS, CELL_PT))
    marked = drawn(teaching_figure(BOARD, NUMBERS, CELL_PT, **{mark: [((1, 1), (1, 2))]}))
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert CELL_PT <= left < right <= 3 * CELL_PT + 2
    assert CELL_PT <= top < bottom <= 2 * CELL_PT + 2


def test_labels_count_from_one():
    text = page_text(figure_pdf(board_figure(BOARD, face_style("letters"), 30, label_pt=9)), 1)
    assert [each for each in text if each.isdigit()] == list("1234123")


def test_the_stack_holds_the_whole_set_in_order():
    text = page_text(figure_pdf(tiles.stack_figure(2, NUMBERS, 20, 3)), 1)
    assert "".join(text.split()) == "00 01 02 11 12 22".replace(" ", "")


@pytest.mark.parametrize("seed", range(18))
def test_figures_fill_the_size_that_the_arithmetic_gives_and_no_more(seed):
    chance = random.Random(seed)
    size, least_pt = chance.randint(2, 15), chance.choice([7, 16])
    faces = face_style(list(FACE_STYLES)[seed % len(FACE_STYLES)], least_type_pt=least_pt)
    cell_pt, label_pt = faces.least_cell_pt(size), chance.choice([0, least_pt])
    board = Board([[chance.randint(0, size) for _ in range(size + 2)] for _ in range(size + 1)])
    columns = chance.randint(1, size + 1)
    for figure, expected in [
        (
            board_figure(board, faces, cell_pt, label_pt),
            board_size(size + 1, size + 2, cell_pt, label_pt),
        ),
        (tiles.chart_figure(size, faces, cell_pt), tiles.chart_size(size, cell_pt)),
        (
            tiles.stack_figure(size, faces, cell_pt, columns),
            tiles.stack_size(size, cell_pt, columns),
        ),
    ]:
        width, height = expected
        assert (figure.width_pt, figure.height_pt) == expected
        image = drawn(Figure(width + 20, height + 20, (figure.at(10, 10),)))
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top) >= 9
        assert (right, bottom) == pytest.approx((width + 10, height + 10), abs=2)


@pytest.mark.parametrize("seed", range(30))
def test_what_is_fitted_to_a_room_fits_it(seed):
    chance = random.Random(seed)
    size, width, height = chance.randint(2, 15), chance.uniform(40, 500), chance.uniform(40, 500)
    cell_pt = board_cell_pt(size + 1, size + 2, width, height, 7)
    used = board_size(size + 1, size + 2, cell_pt, 7)
    assert max(used[0] - width, used[1] - height) == pytest.approx(0, abs=1e-6)
    assert tiles.stack_size(size, 15, tiles.stack_columns(size, 15, width))[0] <= width
    assert tiles.stack_size(size, 15, tiles.stack_columns_for_height(size, 15, height))[1] <= height
    assert tiles.stack_columns(size, 15, 29) == tiles.stack_columns_for_height(size, 15, 14) == 0


@pytest.mark.parametrize(("faces", "level"), [("pips", 0), ("numbers", 255)])
def test_a_solved_tile_of_pips_is_divided_like_a_real_domino(faces, level):
    image = drawn(answer_figure(BOARD, [((0, 0), (0, 1))], face_style(faces), CELL_PT), 144)
    assert gray_at(image, 0.5, 1) == pytest.approx(level, abs=100)


def test_a_puzzles_rules_are_black_and_as_thin_as_kdp_prints():
    (grid,) = grid_lines(BOARD, CELL_PT).items
    _holes, rules, border = grid.figure.items[0].items
    assert (rules.stroke, rules.width_pt) == ("#000000", 0.75)
    assert border.width_pt > 2 * rules.width_pt
