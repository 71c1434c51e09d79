"""The interface that each page type gives the renderer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from apps.typesetting.layout.marks import Deferred, Mark, moved
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.pages.place import Place


@dataclass(frozen=True, kw_only=True)
class Page:
    """A page with a `running_title` has a footer. `section` is an index, and picks the color.

    `added` is the index in `spec.pages` of the entry that the page comes from.
    """

    kind: PageKind
    running_title: str | None = None
    section: int | None = None
    added: int | None = None

    def compose(self, places: Sequence[Place]) -> Iterable[Mark]:
        return ()


@dataclass(frozen=True, kw_only=True)
class FixedPage(Page):
    """A page that refers to no other, so its marks are known as soon as it is planned."""

    marks: tuple[Mark, ...]

    def compose(self, places: Sequence[Place]) -> Iterable[Mark]:
        for mark in self.marks:
            yield from (
                moved(mark.marks(), 0, mark.box.top_pt) if isinstance(mark, Deferred) else [mark]
            )


BLANK = Page(kind=PageKind.BLANK)
