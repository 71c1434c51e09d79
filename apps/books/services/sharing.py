"""Carrying one volume's settings over to the rest of its series."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from apps.accounts.access import Permission, require
from apps.accounts.models import User
from apps.book.parsing import with_changes
from apps.books.models import Batch, Book, Edition
from apps.books.services.runs import save_and_start
from apps.books.services.series import renumbered, series_name
from apps.press.comparing import by_path, differing, label_of
from apps.refusal import Refusal

# These tell one volume from another.
_OWN = frozenset({"volume", "isbn", "seed"})


@dataclass(frozen=True)
class Difference:
    """`is_recent`: the volume changed this after its first edition, so it is likely a mend."""

    path: str
    volumes: list[Book]
    is_recent: bool

    @property
    def label(self) -> str:
        return label_of(self.path)


@dataclass(frozen=True)
class Shared:
    started: list[Book]
    refused: list[tuple[Book, Refusal]]


def differences(edition: Edition) -> list[Difference]:
    """Where the other volumes, as last started, differ from this edition."""
    volumes: dict[str, list[Book]] = {}
    for volume, changes in _changes_for_others(edition):
        for path in changes:
            volumes.setdefault(path, []).append(volume)
    recent = differing(edition.spec, edition.book.editions.earliest("number").spec)
    return [Difference(path, books, path in recent) for path, books in volumes.items()]


def share_settings(edition: Edition, paths: Collection[str], user: User) -> Shared:
    """Start a new edition of each volume that differs in `paths`. A refusal stops only its own."""
    require(user, edition.book.workspace, Permission.PUBLISH)
    shared = Shared([], [])
    for volume, changes in _changes_for_others(edition):
        if chosen := {path: value for path, value in changes.items() if path in paths}:
            try:
                save_and_start(volume, with_changes(volume.settings, chosen), user)
                shared.started.append(volume)
            except Refusal as refusal:
                shared.refused.append((volume, refusal))
    if "title" in paths and shared.started:
        series = Batch.objects.filter(books=edition.book)
        series.update(name=series_name(edition.spec["title"]))
    return shared


def _changes_for_others(edition: Edition) -> list[tuple[Book, dict[str, Any]]]:
    book = edition.book
    if book.batch is None:
        return []
    changes = []
    for volume in book.batch.books.exclude(pk=book.pk).select_related("run").order_by("volume"):
        if volume.run:
            wanted = edition.spec | renumbered(edition.spec, volume.run.spec.get("volume"))
            values = by_path(wanted)
            paths = [path for path in differing(volume.run.spec, wanted) if path not in _OWN]
            changes.append((volume, {path: values.get(path) for path in paths}))
    return changes
