"""The pages that the publisher adds with `[[pages]]`: one function makes each kind."""

from collections.abc import Callable, Mapping, Sequence

from apps.book.pages import PageSettings
from apps.refusal import Refusal
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.matter import chapter_pages, own_chapter
from apps.typesetting.pages.page import FixedPage

# A `Refusal` from one of these names its setting within the page, such as "text".
PageMaker = Callable[[PageSettings, Manuscript, Design], Sequence[FixedPage]]


def text_pages(page: PageSettings, manuscript: Manuscript, design: Design) -> list[FixedPage]:
    return chapter_pages(own_chapter(page.text, page.title, PageKind.ADDED, design), design)


MAKERS: Mapping[str, PageMaker] = {
    "text": text_pages,
}


def added_pages(index: int, manuscript: Manuscript, design: Design) -> Sequence[FixedPage]:
    """The pages of `spec.pages[index]`."""
    page = manuscript.spec.pages[index]
    try:
        return MAKERS[page.kind](page, manuscript, design)
    except Refusal as refusal:
        raise refusal.under(f"pages.{index}") from None
