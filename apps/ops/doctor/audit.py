"""Compares the rows with the files, and with each other."""

from collections.abc import Iterator

from django.core.files.storage import default_storage

from apps.books.models import WORKING, Book, Edition
from apps.jobs.models import ACTIVE, WrittenFile
from apps.ops.doctor.findings import Finding, failed, note, ok
from apps.ops.holdings import Holding, checksum, recorded_files, stored_paths
from apps.press.names import INTERIOR

REMAKE = "Copy it back from files/ in a backup, or make the book again: its puzzles are kept."


def files() -> Iterator[Finding]:
    # Listed first, so that a file written during the audit is not taken for a stray.
    strays = set(stored_paths())
    whole = 0
    for holding in list(recorded_files()):
        strays.discard(holding.path)
        if fault := _fault(holding):
            yield failed(f"{holding.path} ({holding.owner}) {fault}.", REMAKE)
        else:
            whole += 1
    yield ok(f"{whole:,} files match their rows.")
    if strays := strays - set(WrittenFile.objects.values_list("path", flat=True)):
        remedy = "They are left alone, as they may be another database's. Delete them if not."
        yield note(f"{len(strays):,} files have no row, such as {min(strays)}.", remedy)


def books() -> Iterator[Finding]:
    working = Book.objects.filter(state__in=WORKING)
    stuck = working.exclude(run__group__jobs__state__in=ACTIVE)
    hollow = Edition.objects.exclude(files__name=INTERIOR) | Edition.objects.filter(entries=None)
    findings = [
        *(
            failed(f'Book {book.pk} "{book}" is in the works, but has no job.', "Make it again.")
            for book in stuck
        ),
        *(
            failed(f"{edition} lacks its interior or its puzzles.", "Make the book again.")
            for edition in hollow.distinct()
        ),
    ]
    yield from findings or [ok("Every edition is whole, and every book in the works has a job.")]


def _fault(holding: Holding) -> str:
    if not default_storage.exists(holding.path):
        return "is missing"
    if holding.size is not None and (size := default_storage.size(holding.path)) != holding.size:
        return f"has {size:,} bytes in place of {holding.size:,}"
    if holding.sha256 and checksum(holding.path) != holding.sha256:
        return "does not match its checksum"
    return ""
