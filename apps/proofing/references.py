"""Checks that the numbers which lead a reader from page to page are the right ones."""

from collections.abc import Iterator
from itertools import pairwise

from apps.pdfread.document import Document
from apps.pdfread.geometry import Box
from apps.pdfread.marks import Text
from apps.proofing.printed import Fault, Printed, Topic, squeezed, text_of
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.footer import shop_line
from apps.typesetting.plan.model import Plan


def cross_references(printed: Printed, title: str) -> Iterator[Fault]:
    """`title` is what the puzzle is called: "Puzzle 12"."""
    puzzle, answers, say = printed.puzzle, printed.answers, printed.wording.say
    expected = [(puzzle, title)]
    gives_pages = printed.spec.print.layout == "book"
    if printed.hint_page and gives_pages:
        expected.append((puzzle, say("hint_on_page", page=printed.hint_page)))
    if answers and gives_pages:
        first, last = answers[0].page, answers[-1].page
        if first == last:
            expected.append((puzzle, say("answer_on_page", len(answers), page=first)))
        else:
            expected.append((puzzle, say("answers_on_pages", first=first, last=last)))
    for number, answer in enumerate(answers, 1):
        caption = title
        if len(answers) > 1:
            caption = say("answer_one_of", len(answers), title=title, number=number)
        expected.append((answer, caption))
        if gives_pages:
            expected.append((answer, say("puzzle_page", page=puzzle.page)))
    for excerpt, phrase in expected:
        if not excerpt.says(phrase):
            yield Fault(Topic.REFERENCES, excerpt.page, f"“{phrase}” is missing or misprinted")


def page_numbers(document: Document, plan: Plan) -> Iterator[Fault]:
    """Every page that a puzzle, hint or answer sends the reader to must bear its number."""
    pages = {slot.page for place in plan.places for slot in (place.slot, *place.answers)}
    for page in sorted(pages | {page for place in plan.places for page in place.hint_pages}):
        footer = plan.design.footer.moved(*plan.design.origin_pt(page))
        strip = Box(footer.left_pt, footer.top_pt, footer.right_pt, footer.bottom_pt)
        if not any(
            isinstance(mark, Text) and mark.text == str(page) and strip.holds_point(mark.box.middle)
            for mark in reversed(document.sheets[page - 1].drawing.marks)
        ):
            yield Fault(Topic.REFERENCES, page, f"Page {page} does not bear its number")


def worksheets(document: Document, plan: Plan) -> Iterator[Fault]:
    """A loose page must be complete in itself."""
    if not plan.design.worksheets:
        return
    name, shop = plan.design.wording.say("write_in_name"), shop_line(plan.spec, plan.design)
    for page, section in {place.page: place.section for place in plan.places}.items():
        text = squeezed("".join(text_of(document.sheets[page - 1].drawing.marks)))
        instruction = plan.sections[section].game.instruction
        needed = {"instruction": instruction, "name line": name, "shop's name": shop}
        for what, phrase in needed.items():
            if squeezed(phrase) not in text:
                yield Fault(Topic.REFERENCES, page, f"Page {page} lacks its {what}")


def contents(document: Document, plan: Plan) -> Iterator[Fault]:
    pages = plan.pages_of(PageKind.CONTENTS)
    if not pages:
        return
    marks = (mark for page in pages for mark in document.sheets[page - 1].drawing.marks)
    texts = (squeezed(mark.text) for mark in marks if isinstance(mark, Text))
    # Each search goes on from the last, so the numbers must also come in order.
    for entry in plan.entries:
        if str(entry.page) not in texts:
            problem = f"The contents do not give page {entry.page} for “{entry.title}”"
            yield Fault(Topic.REFERENCES, pages[0], problem)
            return
    starts = {e.section: e.page for e in reversed(plan.entries) if e.section is not None}
    for before, place in pairwise(plan.places):
        start = starts.get(place.section)
        if start and place.section != before.section and not before.page < start <= place.page:
            problem = (
                f"The contents send the reader to the wrong page for section {place.section + 1}"
            )
            yield Fault(Topic.REFERENCES, pages[0], problem)
