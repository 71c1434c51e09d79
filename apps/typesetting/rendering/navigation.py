"""What only a digital book may have: bookmarks, links and a title."""

from collections.abc import Mapping, Sequence

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf

from apps.typesetting.layout.marks import Reference
from apps.typesetting.plan.model import Plan
from apps.units import INCH_PT

# A finger is wider than a line of small type.
_LINK_PADDING_PT = 2


def add_navigation(pdf: Pdf, plan: Plan, numbers: Sequence[int]) -> None:
    """`numbers` are the book's pages that this file holds. Nothing points to any other."""
    pages = {number: page.obj for number, page in zip(numbers, pdf.pages, strict=True)}
    for number, page in pages.items():
        if links := _links(pdf, plan, number, pages):
            page.Annots = links
    with pdf.open_outline() as outline:
        outline.root.extend(_bookmarks(plan, pages))
    pdf.Root.PageMode = Name.UseOutlines
    pdf.Root.PageLabels = Dictionary(Nums=_labels(numbers))
    pdf.docinfo[Name.Title] = plan.spec.title
    if plan.spec.author:
        pdf.docinfo[Name.Author] = plan.spec.author


def _destination(page: Object) -> Array:
    return Array([page, Name.Fit])


def _links(pdf: Pdf, plan: Plan, number: int, pages: Mapping[int, Object]) -> list[Object]:
    height_pt = plan.format.page_size_in[1] * INCH_PT
    links: list[Object] = []
    for mark in plan.marks(number):
        if isinstance(mark, Reference) and mark.page is not None and mark.page in pages:
            box = mark.box.moved(*plan.design.origin_pt(number))
            box = box.inset(-_LINK_PADDING_PT, -_LINK_PADDING_PT)
            edges = (box.left_pt, height_pt - box.bottom_pt, box.right_pt, height_pt - box.top_pt)
            link = Dictionary(
                Type=Name.Annot,
                Subtype=Name.Link,
                Rect=[round(edge, 1) for edge in edges],
                Border=[0, 0, 0],
                Dest=_destination(pages[mark.page]),
            )
            links.append(pdf.make_indirect(link))
    return links


def _bookmarks(plan: Plan, pages: Mapping[int, Object]) -> list[OutlineItem]:
    def items(targets: Sequence[tuple[str, int | None]]) -> list[OutlineItem]:
        return [
            OutlineItem(title, _destination(pages[page]))
            for title, page in targets
            if page is not None and page in pages
        ]

    bookmarks: list[OutlineItem] = []
    for entry in plan.entries:
        title = entry.title
        if entry.nested and entry.section is not None:
            heading = plan.sections[entry.section].game.heading
            title = plan.design.wording.say("bookmark_in_section", title=title, section=heading)
        for bookmark in items([(title, entry.page)]):
            bookmark.is_closed = True
            bookmarks.append(bookmark)
            if entry.section is not None and not entry.nested:
                section = plan.sections[entry.section]
                bookmark.children += items(
                    [(section.game.title(n), plan.places[n - 1].page) for n in section.numbers]
                )
    return bookmarks


def _labels(numbers: Sequence[int]) -> list[object]:
    """A viewer then shows the printed page numbers, even in a file that skips some."""
    labels: list[object] = []
    for index, number in enumerate(numbers):
        if index == 0 or number != numbers[index - 1] + 1:
            labels += [index, Dictionary(S=Name.D, St=number)]
    return labels
