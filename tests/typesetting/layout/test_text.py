from random import Random

import pytest

from apps.figures.fonts import SERIF, Font
from apps.typesetting.layout.text import Run, TypeStyle, balance, plain, shortened, wrap, wrap_prose

STYLE = TypeStyle("body", Font(SERIF), 10)


@pytest.mark.parametrize("seed", range(10))
def test_lines_fit_their_width_and_hold_every_letter(seed):
    random = Random(seed)
    runs = [
        Run("".join(random.choices("iWxЖ  ", k=random.randint(1, 40))), bold=random.random() < 0.3)
        for _ in range(10)
    ]
    width_pt = random.uniform(30, 300)

    lines = wrap(tuple(runs), STYLE, width_pt)

    assert all(STYLE.width_pt(line) <= width_pt + 1 for line in lines)
    letters = "".join(plain(line).removesuffix("-") for line in lines)
    assert letters.replace(" ", "") == plain(runs).replace(" ", "")


def test_a_heading_is_not_left_with_one_word_on_its_last_line():
    text = "The Big Book of Domino Logic"
    width_pt = STYLE.width_pt(text) - 5

    assert plain(wrap(text, STYLE, width_pt)[-1]) == "Logic"
    assert list(map(plain, balance(text, STYLE, width_pt))) == ["The Big Book of", "Domino Logic"]


def test_a_running_title_is_shortened_only_when_it_must_be():
    assert shortened("Warm-up", STYLE, 100) == "Warm-up"
    assert shortened("Warm-up, with a long tail", STYLE, 60) == "Warm-up…"


def test_a_short_word_does_not_end_a_paragraph_alone():
    text = "Your task is to draw the tiles back in."
    width_pt = STYLE.width_pt(text) - 1

    assert plain(wrap(text, STYLE, width_pt)[-1]) == "in."
    assert plain(wrap_prose(text, STYLE, width_pt)[-1]) == "back in."


@pytest.mark.parametrize(
    ("language", "text", "widest", "lines"),
    [
        ("de", "Lösungstechniken", "Lösungstec", ["Lösungs-", "techniken"]),
        ("de", "Domino-Solitär", "Domino-So", ["Domino-", "Solitär"]),
        ("en", "An introduction", "introduct", ["An", "introduc-", "tion"]),
        ("it", "suggerimenti", "suggerim", ["suggeri-", "menti"]),
        ("en", "www.example.org/domino", "www.example.org/dom", ["www.example.org/", "domino"]),
    ],
)
def test_a_word_wider_than_its_line_is_divided_as_its_language_does(language, text, widest, lines):
    style = TypeStyle("body", Font(SERIF), 10, language=language)
    assert list(map(plain, wrap(text, style, style.width_pt(widest)))) == lines
