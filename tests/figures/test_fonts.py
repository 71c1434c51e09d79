import os
import subprocess
from unicodedata import normalize

import pytest

from apps.figures.fonts import FONTS, SANS, Font, fontconfig_file, missing_characters, shape

SCRIPTS = "Işığı İĞŞ Łódź ąęśż Tiếng Việt ỨẪữđ Ντόμινο ΐςΆ Домино Ёїґљ"
UPRIGHTS = [font for font in FONTS if not font.italic]


@pytest.mark.parametrize("font", UPRIGHTS, ids=lambda font: font.postscript_name)
def test_every_upright_font_has_all_the_scripts_and_tabular_digits_itself(font):
    assert all(glyph.font == font and glyph.number for glyph in shape(SCRIPTS, font))
    assert len({font.width(digit, 10) for digit in "0123456789"}) == 1


def test_a_character_that_a_font_lacks_comes_from_its_nearest_relative():
    italic = Font(SANS, 700, italic=True)
    assert [glyph.font for glyph in shape("aЖ", italic)] == [italic, Font(SANS, 700)]


def test_characters_that_no_font_has_are_listed_once_each():
    assert missing_characters("Fun 🙂 数独 🙂\x07") == ["🙂", "数", "独", "\x07"]


def test_what_pasting_brings_along_is_not_missing():
    pasted = "\ufeffCafe\u0301\u200b\tau\u202flait\u00ad\r\n"
    assert missing_characters(pasted) == []
    assert all(glyph.number for glyph in shape(pasted, Font(SANS)))


def test_accents_typed_apart_print_as_when_composed():
    assert shape(normalize("NFD", SCRIPTS), Font(SANS)) == shape(SCRIPTS, Font(SANS))


def test_text_is_kerned():
    font = Font(SANS)
    assert font.width("AV", 100) < font.width("A", 100) + font.width("V", 100)


def test_fontconfig_sees_our_fonts_and_no_others():
    environment = os.environ | {"FONTCONFIG_FILE": str(fontconfig_file())}
    command = ["fc-list", "--format", "%{file}\n"]
    listed = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert set(listed.stdout.splitlines()) == {str(font.path) for font in FONTS}
