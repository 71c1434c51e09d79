"""Editions in a workspace that has review switched on."""

from apps.books.models import Book, Edition
from apps.books.services.drafts import save_draft
from apps.books.services.runs import start_book
from apps.review.models import Review
from tests.books.making import finished_book, leaflet
from tests.support.jobs import run_jobs


def gated_edition(workspace, publisher, settings=None):
    """By default of a leaflet, which is quick to make."""
    workspace.review_required = True
    workspace.save()
    return now(finished_book(workspace, publisher, **settings or leaflet()).edition)


def now(edition):
    """The edition as the database has it."""
    return Edition.objects.get(pk=edition.pk)


def latest(edition):
    return now(Book.objects.get(pk=edition.book_id).edition)


def fix_typo(edition, publisher):
    book = Book.objects.get(pk=edition.book_id)
    save_draft(book, book.settings | {"subtitle": "Second thoughts"}, book.revision, publisher)
    start_book(book, publisher)
    run_jobs()
    return latest(edition)


def copies_of(edition, count):
    """More books that wait for review, as rows alone: they have no files or puzzles."""
    books = Book.objects.bulk_create(
        _copy(edition.book, run=None, edition=None) for _ in range(count)
    )
    editions = Edition.objects.bulk_create(_copy(edition, book=book) for book in books)
    Review.objects.bulk_create(_copy(edition.review, edition=each) for each in editions)
    for book, each in zip(books, editions, strict=True):
        book.edition = each
    Book.objects.bulk_update(books, ["edition"])
    return editions


def _copy(row, **changes):
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    kept = {
        field.attname: getattr(row, field.attname) for field in fields if field.name not in changes
    }
    return type(row)(**kept, **changes)
