"""The interface that each page type gives the renderer."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from apps.typesetting.layout.marks import Deferred, Mark, moved

if TYPE_CHECKING:
    from apps.typesetting.plan.model import Plan


class PageKind(StrEnum):
    BLANK = "blank"
    TITLE = "title"
    COPYRIGHT = "copyright"
    DEDICATION = "dedication"
    CONTENTS = "contents"
    INTRODUCTION = "introduction"
    RULES = "rules"
    TACTICS = "tactics"
    WORKED_EXAMPLE = "worked-example"
    OPENER = "opener"
    PUZZLES = "puzzles"
    SCORE_SHEET = "score-sheet"
    HINTS = "hints"
    ANSWERS_OPENER = "answers-opener"
    ANSWERS = "answers"
    ABOUT = "about"
    ALSO_BY = "also-by"


@dataclass(frozen=True, kw_only=True)
class Page:
    """A page with a `running_title` has a footer. `section` is an index, and picks the color."""

    kind: PageKind
    running_title: str | None = None
    section: int | None = None

    def compose(self, plan: "Plan") -> Iterable[Mark]:
        return ()


@dataclass(frozen=True, kw_only=True)
class FixedPage(Page):
    """A page that refers to no other, so its marks are known as soon as it is planned."""

    marks: tuple[Mark, ...]

    def compose(self, plan: "Plan") -> Iterable[Mark]:
        for mark in self.marks:
            yield from (
                moved(mark.marks(), 0, mark.box.top_pt) if isinstance(mark, Deferred) else [mark]
            )


BLANK = Page(kind=PageKind.BLANK)
