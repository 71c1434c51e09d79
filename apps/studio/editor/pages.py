"""What the buttons of the list of added pages do to a draft. Each changes its data in place."""

from collections.abc import Sequence
from typing import Any

from apps import limits
from apps.book.pages import KEYS_OF_KIND, PageSettings
from apps.refusal import Refusal

_USUAL_PLACE = PageSettings.model_fields["at"].default


def add_page(data: dict[str, Any], kind: str) -> int:
    """Gives the new page's index."""
    pages = data.setdefault("pages", [])
    if kind not in KEYS_OF_KIND:
        raise Refusal("There is no such kind of page.", "pages")
    if len(pages) >= limits.ADDED_PAGES_PER_BOOK:
        raise Refusal(
            f"The list holds at most {limits.ADDED_PAGES_PER_BOOK} entries. Remove one, or put "
            "several pages in one PDF.",
            "pages",
        )
    pages.append({"kind": kind})
    return len(pages) - 1


def move_page(data: dict[str, Any], index: str, step: int) -> int:
    """Gives its new index. It takes the place in the book of the page that it passes."""
    old, pages = _index(data, index), data["pages"]
    new = min(max(old + step, 0), len(pages) - 1)
    pages[old]["at"] = pages[new].get("at", _USUAL_PLACE)
    pages.insert(new, pages.pop(old))
    return new


def remove_page(data: dict[str, Any], index: str) -> None:
    place = _index(data, index)
    del data["pages"][place]


def follow_sections(data: dict[str, Any], before: Sequence[object]) -> None:
    """A page stays after its section when sections move. If that is gone, after the one before."""
    numbers = {id(section): number for number, section in enumerate(data["sections"], 1)}
    for page in data.get("pages", ()):
        if isinstance(at := page.get("at"), int) and at <= len(before):
            left = [numbers[id(section)] for section in before[:at] if id(section) in numbers]
            page["at"] = left[-1] if left else "front"


def _index(data: dict[str, Any], index: str) -> int:
    if index not in map(str, range(len(data.get("pages", ())))):
        raise Refusal("That page is no longer in the book.", "pages")
    return int(index)
