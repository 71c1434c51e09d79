"""What differs from the edition that was last reviewed, so that a second look can be short."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from apps.books.models import Edition, Entry


@dataclass(frozen=True)
class Changes:
    since: Edition
    new_puzzles: list[Entry]
    settings: list[str]


def changes_since_review(edition: Edition) -> Changes | None:
    decided = edition.book.editions.filter(
        number__lt=edition.number, review__decided_at__isnull=False
    )
    since = decided.order_by("-number").first()
    if since is None:
        return None
    new = edition.entries.exclude(puzzle__in=since.entries.values("puzzle")).order_by("number")
    before, after = dict(_flatten(since.spec)), dict(_flatten(edition.spec))
    changed = [name for name in before | after if before.get(name) != after.get(name)]
    return Changes(since, list(new), changed)


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if key == "sections":
            for number, section in enumerate(value, 1):
                yield from _flatten(section, f"section {number}: ")
        elif isinstance(value, dict):
            yield from _flatten(value, f"{key}: ")
        else:
            yield prefix + key.replace("_", " "), value
