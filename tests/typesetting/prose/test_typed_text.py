"""Text as it comes from a keyboard or from Word, and not from someone who knows Markdown."""

import json

import pytest

from apps.press.bookfile import read_book_data
from apps.refusal import Refusal
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Run, plain
from apps.typesetting.prose.markdown import read_markdown
from tests.typesetting.books import plan_of, planned_text, planning_faults, printed_text, spec_of


def paragraphs(text):
    blocks = read_markdown(spec_of(matter__about=text).matter.about)
    return [(block.marker, plain(block.text)) for block in blocks]


@pytest.mark.parametrize(
    "typed",
    [
        "Yours,\nAda Example",
        "1969. We moved to the coast.",
        "6*7 is 42, 8*9 is 72, and (a+b)*c is x*y",
        "Age: ______ Town: ______",
        "____________",
        "_ _ _ _",
        "https://example.com/__shop__/thé?a=1&b=_2_",
        "Write to o'neill@example.com or @our_little_press_",
        "[Note]: below",
        "- a friend",
        'A page of 8.5" by 11"',
    ],
)
def test_it_prints_as_typed(typed):
    assert paragraphs(typed) == [("", typed)]


@pytest.mark.parametrize("bullet", ["•\t", "\uf0b7\t", "▪ ", "- "])
def test_bullets_are_a_list_that_the_next_plain_line_ends(bullet):
    text = f"You need:\r\n{bullet}A pencil\r\n{bullet}An eraser\r\nGood luck"
    expected = [("", "You need:"), ("•", "A pencil"), ("•", "An eraser"), ("", "Good luck")]
    assert paragraphs(text) == expected


def test_numbers_in_a_list_are_as_typed_and_a_year_does_not_join_it():
    assert paragraphs("2)\tLook\n5)\tDraw\n\n7. Rest\n\n2001. A good year") == [
        ("2)", "Look"),
        ("5)", "Draw"),
        ("7.", "Rest"),
        ("", "2001. A good year"),
    ]


@pytest.mark.parametrize("indent", ["\t", "     "])
def test_an_indent_is_not_code(indent):
    _, indented = read_markdown(f"First.\n\n{indent}Then *slowly*, _very_ slowly.")
    assert {Run("slowly", italic=True), Run("very", italic=True)} <= set(indented.text)


def test_a_link_keeps_its_accents_and_a_number_its_thousands():
    assert paragraphs("[Tea](https://example.com/thé) for 25\u202f000") == [
        ("", "Tea (https://example.com/thé) for 25\u00a0000")
    ]


def test_quotes_curl_everywhere():
    spec = spec_of(
        title="Nan's \"Best\" of the '80s",
        cover__back_text='Say "yes"\nIt\'s fun',
        sections=[{"count": 20, "title": "Kids' Corner"}],
    )
    assert spec.title == "Nan’s “Best” of the ’80s"
    assert spec.cover.back_text == "Say “yes”\nIt’s fun"
    assert spec.sections[0].title == "Kids’ Corner"
    assert paragraphs('"Don\'t," I said <twice>.') == [("", "“Don’t,” I said <twice>.")]
    assert plain(read_markdown('"Gut"', language="de")[0].text) == "„Gut“"


def test_invisible_marks_are_dropped():
    spec = spec_of(title="\u202aRainy\u2060 Day\u202c", isbn="\u200f 978-0306406157\u200e")
    assert (spec.title, spec.isbn) == ("Rainy Day", "978-0-306-40615-7")


@pytest.mark.parametrize("form", ['{"title": %s}', "title = %s"])
def test_words_line_separator_is_a_line_break(form):
    file = form % json.dumps("For Ada\u2028and Max", ensure_ascii=False)
    assert paragraphs(read_book_data(file.encode())["title"]) == [("", "For Ada\nand Max")]


def test_a_table_is_set_in_columns_and_ends_at_a_plain_line():
    rows = "".join(f"| Day {n} | {'long words ' * (n % 9)}|\n" for n in range(40))
    plan = plan_of(matter__about=f"Log:\n| When | Notes |\n|---|--:|\n{rows}The end")
    pages = plan.pages_of(PageKind.ABOUT)
    text = printed_text(plan, *pages)
    assert "|" not in text and "When Notes" in text and "Day 39" in text
    assert plain(read_markdown("| a |\n|---|\n| b |\nThe end")[-1].text) == "The end"
    assert len(pages) > 1 and planning_faults(plan) == []


def test_a_table_too_wide_for_the_page_is_refused():
    with pytest.raises(Refusal, match="table of 9 columns"):
        plan_of(matter__about="| Wednesday " * 9 + "|\n" + "|---" * 9 + "|")


@pytest.mark.parametrize(("own", "signs"), [("Copyright © 2025 Ada", 1), ("Drawings © Max", 2)])
def test_the_book_has_one_copyright_line(own, signs):
    assert planned_text(plan_of(matter__copyright=own), 2).count("©") == signs
