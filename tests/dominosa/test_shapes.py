from random import Random

import pytest

from apps.dominosa.board import SIZES, Shape, cell_count, rectangle
from apps.dominosa.covering import coverings, first_covering, fixed_placements
from apps.dominosa.pins import parse_pins, pinned_shape
from apps.dominosa.shapes import shape_for
from apps.refusal import Refusal

PLUS = ".##.\n####\n####\n.##."


@pytest.mark.parametrize(
    ("name", "least"), [("frame", 6), ("diamond", 2), ("heart", 5), ("cross", 2)]
)
def test_a_named_shape_is_symmetric_and_holds_one_set(name, least):
    for size in range(least, SIZES.stop):
        shape = shape_for(size, name)
        assert len(shape.cells) == cell_count(size)
        assert all(line == line[::-1] for line in shape.mask.splitlines())
        assert shape_for(size, shape.mask) == shape


def test_a_set_too_small_for_a_shape_is_offered_the_nearest_size():
    with pytest.raises(Refusal, match="do not make a heart") as refused:
        shape_for(3, "Heart")
    assert refused.value.fix == {"size": 5}


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff\r\n.##.\r\n####\r\n####\r\n.##.\r\n\r\n",
        ".##./####/####/.##.",
        " ##\n####\n####\n ##",
        "    . # # .\n    # # # #\n    # # # #\n    . # # .",
        "......\n..xx..\n.xxxx.\n.XXXX.\n..XX..",
        "0\t1\t1\t0\n1\t1\t1\t1\n1\t1\t1\t1\n0\t1\t1\t0",
    ],
)
def test_a_mask_reads_the_same_however_it_is_typed(typed):
    assert shape_for(2, typed).mask == PLUS


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("haert", "no shape called"),
        ("####/####/###", "11 cells.*12. Add 1"),
        ("#####/#####/#####/#####", "Remove 8, or use size 3"),
        ("....", "0 cells"),
        ("##?#/####/####", "Line 1"),
        ("#####.#/#####../#......", "row 1, column 7 has no neighbor"),
        (".###/####/####/..#.", "checkerboard"),
        ("######" + "." * 40 + "######", "at most 40"),
        ("#" * 10_000, "at most 40"),
    ],
)
def test_a_bad_mask_is_refused_with_the_reason(typed, words):
    with pytest.raises(Refusal, match=words):
        shape_for(2, typed)


def test_matching_agrees_with_listing_every_covering():
    random, coverable = Random(2), 0
    for _ in range(300):
        shape = Shape.of(random.sample(rectangle(4, 5).cells, 16))
        every = list(coverings(shape))
        assert first_covering(shape) in (every or [None])
        if every:
            coverable += 1
            assert set(fixed_placements(shape)) == set.intersection(*map(set, every))
    assert 30 < coverable < 270


@pytest.mark.parametrize("typed", ["14032027", "14/03/2027", "14.03.2027", " 14-03-2027\r\n"])
def test_a_date_is_centered_in_the_top_row(typed):
    pins = parse_pins(typed, 8, shape_for(8))
    assert pins == tuple(((0, 1 + n), int(digit)) for n, digit in enumerate("14032027"))


def test_a_word_is_pinned_in_letters_from_a():
    assert [face for _, face in parse_pins("Cafe", 6, shape_for(6), letters=True)] == [2, 0, 5, 4]


def test_a_drawing_is_laid_from_the_top_left():
    assert parse_pins(".1\n\n[12].3", 12, shape_for(12)) == (((0, 1), 1), ((2, 0), 12), ((2, 2), 3))


def test_a_line_moves_down_to_the_first_row_with_room():
    assert [cell for cell, _ in parse_pins("012", 2, shape_for(2, PLUS))] == [
        (1, 0),
        (1, 1),
        (1, 2),
    ]


@pytest.mark.parametrize(
    ("typed", "letters", "words"),
    [
        ("cab", False, "only on letter faces"),
        ("bad", True, "pinning D needs size 3"),
        ("zoo", True, "No set has the face Z"),
        ("1²", False, "not a face"),
        ("é", True, "not a face"),
        ("01201", False, "room for 5"),
        ("1...", False, "row 1, column 1"),
        (".00\n000", False, "5 times"),
        ("." * 10_000, False, "more pinned faces"),
    ],
)
def test_bad_pins_are_refused_with_the_reason(typed, letters, words):
    with pytest.raises(Refusal, match=words):
        parse_pins(typed, 2, shape_for(2, PLUS), letters)


def test_any_text_is_read_or_refused():
    random, read = Random(3), 0
    for _ in range(2000):
        text = "".join(random.choices("###...012[]aX/ \n\t٣ß", k=random.randrange(24)))
        for parse in (lambda t: shape_for(2, t).cells, lambda t: parse_pins(t, 2, rectangle(3, 4))):
            try:
                read += bool(parse(text))
            except Refusal as refusal:
                assert refusal.setting in ("shape", "pins")
    assert read > 50


@pytest.mark.parametrize("size", [6, 7])
@pytest.mark.parametrize("shape", [shape_for(6, "heart").mask, "heart", "cross", "rectangle"])
def test_what_is_offered_for_a_pinned_date_suits_the_shape_too(size, shape):
    settings = {"size": size, "shape": shape, "text": "14/03/2027"}
    try:
        pinned_shape(**settings)
    except Refusal as refusal:
        settings |= refusal.fix
    assert [face for _, face in pinned_shape(**settings)[1]] == [1, 4, 0, 3, 2, 0, 2, 7]
