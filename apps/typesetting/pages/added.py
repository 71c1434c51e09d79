"""The pages that the publisher adds with `[[pages]]`: one function makes each kind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from apps.book.pages import PageSettings
from apps.refusal import Refusal
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.files import file_pages
from apps.typesetting.pages.matter import chapter_pages, own_chapter
from apps.typesetting.pages.page import FixedPage, Page

# A `Refusal` from one of these names its setting within the page, such as "text".
PageMaker = Callable[[PageSettings, Manuscript, Design], Sequence[Page]]


def text_pages(page: PageSettings, manuscript: Manuscript, design: Design) -> list[FixedPage]:
    chapter = own_chapter(page.text, page.title, PageKind.ADDED, design, manuscript.files)
    if not (pages := chapter_pages(chapter, design)):
        raise Refusal("This page is empty. Give it some text, or remove it.", "text")
    return [replace(each, running_title=chapter.title) for each in pages]


MAKERS: Mapping[str, PageMaker] = {
    "text": text_pages,
    "file": file_pages,
}


def added_pages(index: int, manuscript: Manuscript, design: Design) -> Sequence[Page]:
    """The pages of `spec.pages[index]`."""
    page = manuscript.spec.pages[index]
    try:
        return MAKERS[page.kind](page, manuscript, design)
    except Refusal as refusal:
        raise refusal.under(f"pages.{index}") from None
