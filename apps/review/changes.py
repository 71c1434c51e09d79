"""What differs from the edition that was last reviewed, so that a second look can be short."""

from dataclasses import dataclass

from apps.books.models import Edition, Entry
from apps.press.comparing import described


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
    return Changes(since, list(new), described(since.spec, edition.spec))
