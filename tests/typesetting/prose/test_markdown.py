from random import Random

import pytest

from apps.figures.pictures.pack import Picture
from apps.press.planner import plan_book
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Run, plain
from apps.typesetting.prose.markdown import read_markdown
from tests.press.ownfiles import drawing
from tests.typesetting.books import plan_of, planned_text, planning_faults, printed_text, spec_of


def test_raw_html_is_printed_as_text():
    html = "<script>alert(1)</script> <img src=own.png> &amp; </p></section>"
    plan = plan_of(matter__about=html, title="<b>Bold</b> & Co")

    assert html in printed_text(plan, *plan.pages_of(PageKind.ABOUT))
    assert "<b>Bold</b>" in printed_text(plan, 1)


def test_emphasis_lists_and_addresses_are_kept():
    first, item, inner = read_markdown("*a* **b** [c](https://example.com)\n\n3. d\n   - e")

    assert {Run("a", italic=True), Run("b", bold=True)} <= set(first.text)
    assert plain(first.text) == "a b c (https://example.com)"
    assert [(each.marker, each.depth) for each in (item, inner)] == [("3.", 1), ("•", 2)]


def test_a_first_heading_becomes_the_pages_title():
    plan = plan_of(matter__introduction="# Welcome\n\nHello.")

    assert plan.entries[0].title == "Welcome"
    assert "Introduction" not in planned_text(plan, 3, plan.entries[0].page)


def test_a_long_text_loses_no_word_between_its_pages():
    words = [f"w{number}x" for number in range(2500)]
    plan = plan_of(matter__introduction=" ".join(words))

    pages = plan.pages_of(PageKind.INTRODUCTION)

    assert len(pages) > 3
    assert [word for word in printed_text(plan, *pages).split() if word in set(words)] == words


def test_the_publishers_notice_replaces_the_usual_one():
    plan = plan_of(matter__copyright="Teachers may copy these pages.", isbn="9780306406157")

    text = planned_text(plan, 2)

    assert "© 2026 Example Press Teachers may copy" in text and "978-0-306-40615-7" in text
    assert "All rights reserved" not in text


@pytest.mark.parametrize("target", ["digital", "kdp-paperback"])
def test_only_a_download_says_that_it_may_be_printed(target):
    assert ("You may print" in planned_text(plan_of(print__target=target), 2)) == (
        target == "digital"
    )


@pytest.mark.parametrize("seed", range(20))
def test_any_jumble_of_markdown_stays_on_its_pages(seed):
    bits = ["# ", "> ", "- ", "123456789. ", "\n", "\n\n", "    ", "\t", "```", "---", "**", "*"]
    bits += ["[a]: b", "[", "](u)", "![", "<br>", "word ", "W" * 70, "\\", "\u2003", "`", "&#0;"]
    random = Random(seed)
    own = ("dedication", "introduction", "about", "also_by", "copyright")
    matter = {name: "".join(random.choices(bits, k=random.choice((1, 3, 80)))) for name in own}
    printing = {"trim": "5x8", "large_print": seed % 2 == 1}

    spec = spec_of(matter=matter, print=printing, sections=[{"size": 2, "count": 20}])

    plan = plan_book(spec, files={"u": Picture.stored("u", drawing())})

    assert planning_faults(plan) == []
    assert all(plan.pages[entry.page - 1].kind is not PageKind.BLANK for entry in plan.entries)
