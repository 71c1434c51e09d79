"""More books from one: further volumes, and reissues."""

from collections.abc import Mapping
from typing import Any, get_args

from django.db import transaction

from apps import limits
from apps.accounts.access import Permission, require
from apps.accounts.models import User
from apps.book.cover import PaletteName
from apps.book.parsing import with_changes
from apps.book.spec import BookSpec
from apps.books import catalog, lineups
from apps.books.models import Batch, Book, Puzzle
from apps.books.services.drafts import create_book, save_draft
from apps.books.services.runs import checked_spec, lock_book, start_checked
from apps.press.planning import settled
from apps.press.rules import check_book
from apps.refusal import Refusal
from apps.wording.catalog import english
from apps.wording.volumes import volume_pattern


def start_batch(book: Book, volumes: int, user: User, *, vary_colors: bool = False) -> Batch:
    """`volumes` books like this one, which is the first. A finished first volume keeps its puzzles.

    A book that is already in a batch gets further volumes, up to that many in all. With
    `vary_colors`, each cover takes the next palette.
    """
    require(user, book.workspace, Permission.PUBLISH)
    if not 2 <= volumes <= limits.BOOKS_PER_BATCH:
        raise Refusal(f"Choose from 2 to {limits.BOOKS_PER_BATCH} volumes.", "volumes")
    spec = checked_spec(book.workspace, book.portable_settings)
    if any(section.has_own_puzzles for section in spec.sections):
        raise Refusal(
            "This book prints your own boards, which every volume would repeat. "
            "Make a copy for each volume, and give each its own boards."
        )
    first, data = _volume_of(spec), spec.to_data()
    taken = list(book.batch.books.values_list("volume", flat=True)) if book.batch else [first]
    if volumes <= len(taken):
        raise Refusal(f"This series already has {len(taken)} volumes. Ask for more.", "volumes")
    last = max(number or first for number in taken)
    further = []
    for number in range(last + 1, last + 1 + volumes - len(taken)):
        # Seeds follow from the first volume's, so that the whole series can be made again.
        seed = ((spec.seed or 0) + number - first) % (limits.LARGEST_SEED + 1)
        changes = {**renumbered(data, number), "seed": seed, "isbn": None}
        if vary_colors:
            changes["cover.colors"] = _palette_after(spec.cover.colors, number - first)
        settings = with_changes(book.portable_settings, changes)
        further.append((settings, settled(check_book(settings))))
    checked_spec(book.workspace, further[-1][0])

    with transaction.atomic():
        locked = lock_book(book)
        has_grown = book.batch is not None and book.batch.books.count() != len(taken)
        if has_grown or (locked.batch_id, locked.run_id) != (book.batch_id, book.run_id):
            raise Refusal("This book or its series has just changed. Look at it again first.")
        if book.published_at is None and not (book.run and spec.volume):
            save_draft(
                book, with_changes(book.settings, renumbered(data, first)), book.revision, user
            )
            start_checked(book, spec.model_copy(update={"volume": first}), user)
        batch = book.batch or Batch.objects.create(
            workspace=book.workspace, name=series_name(spec.title)
        )
        members = [book.pk]
        for settings, its_spec in further:
            volume = create_book(book.project, settings, user)
            start_checked(volume, its_spec, user)
            members.append(volume.pk)
        Book.objects.filter(pk__in=members).update(batch=batch)
    book.batch = batch
    return batch


def reissue_book(book: Book, changes: Mapping[str, object], user: User) -> Book:
    """A new book with the latest edition's puzzles, in another trim or binding."""
    require(user, book.workspace, Permission.PUBLISH)
    edition = book.edition
    if edition is None:
        raise Refusal("This book has no finished edition to reissue. Make it first.")
    # Each binding and trim needs an ISBN of its own.
    settings = with_changes(edition.spec, {"isbn": None, **changes})
    spec = checked_spec(book.workspace, settings)
    with transaction.atomic():
        catalog.lock(book.workspace_id)
        reissue = create_book(book.project, settings, user)
        originals = {row.pk: row for row in Puzzle.objects.filter(entries__edition=edition)}
        for row in originals.values():
            row.pk, row._state.adding = None, True
            row.book, row.run, row.reused, row.retired = reissue, None, True, False
        Puzzle.objects.bulk_create(originals.values())
        before: lineups.Lineup = [
            [originals[pk].pk for pk in section if pk] for section in lineups.lineup_of(edition)
        ]
        start_checked(reissue, spec, user, before)
    return reissue


def reissue_batch(batch: Batch, changes: Mapping[str, object], user: User) -> Batch:
    require(user, batch.workspace, Permission.PUBLISH)
    books = list(batch.books.select_related("workspace", "project", "edition").order_by("volume"))
    if waiting := [book for book in books if book.edition is None or book.is_working]:
        raise Refusal(f"“{waiting[0]}” is not finished. Reissue the series when every volume is.")
    with transaction.atomic():
        reissued = Batch.objects.create(workspace=batch.workspace, name=batch.name)
        members = [reissue_book(book, changes, user).pk for book in books]
        Book.objects.filter(pk__in=members).update(batch=reissued)
    return reissued


def series_name(title: str) -> str:
    return volume_pattern(english()).sub("", title).strip(" ,:-") or title


def renumbered(data: Mapping[str, Any], number: int | None) -> dict[str, Any]:
    """The settings that change when a book's become those of another volume."""
    if number is None:
        return {}
    titles = {
        key: volume_pattern(english()).sub(rf"\1 {number}", data[key])
        for key in ("title", "subtitle")
    }
    return {**titles, "volume": number}


def _volume_of(spec: BookSpec) -> int:
    written = volume_pattern(english()).search(f"{spec.title} {spec.subtitle}")
    return spec.volume or (max(1, int(written[2])) if written else 1)


def _palette_after(name: str, steps: int) -> str:
    names = get_args(PaletteName)
    return str(names[(names.index(name) + steps) % len(names)])
