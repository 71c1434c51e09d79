"""The pages that the publisher adds with `[[pages]]`: one function makes each kind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from apps.book.pages import PageSettings
from apps.refusal import Refusal
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.files import file_pages
from apps.typesetting.pages.matter import chapter_pages, own_chapter
from apps.typesetting.pages.page import FixedPage, Page
from apps.typesetting.pages.readymade.appeals import review_pages, series_pages
from apps.typesetting.pages.readymade.keepsakes import belongs_to_pages, certificate_pages
from apps.typesetting.pages.readymade.records import notes_pages, progress_pages
from apps.typesetting.pages.readymade.surroundings import Surroundings
from apps.typesetting.prose.qr import qr_blocks

# A `Refusal` from one of these names its setting within the page, such as "text".
PageMaker = Callable[[PageSettings, Surroundings], Sequence[Page]]


def text_pages(page: PageSettings, book: Surroundings) -> list[FixedPage]:
    design = book.design
    chapter = own_chapter(page.text, page.title, PageKind.ADDED, design, book.manuscript.files)
    chapter = replace(chapter, blocks=[*chapter.blocks, *qr_blocks(page.qr)])
    if not (pages := chapter_pages(chapter, design)):
        raise Refusal("This page is empty. Give it some text, or remove it.", "text")
    return [replace(each, running_title=chapter.title) for each in pages]


MAKERS: Mapping[str, PageMaker] = {
    "text": text_pages,
    "file": lambda page, book: file_pages(page, book.manuscript, book.design),
    "belongs-to": belongs_to_pages,
    "review": review_pages,
    "progress": progress_pages,
    "certificate": certificate_pages,
    "series": series_pages,
    "notes": notes_pages,
}


def added_pages(index: int, book: Surroundings) -> Sequence[Page]:
    """The pages of `spec.pages[index]`."""
    page = book.manuscript.spec.pages[index]
    try:
        return MAKERS[page.kind](page, book)
    except Refusal as refusal:
        raise refusal.under(f"pages.{index}") from None
