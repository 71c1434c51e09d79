"""A book stands as its edition, whatever becomes of its draft or of a change."""

import pytest

from apps.books.basis import has_newer_draft
from apps.books.services import drafts, runs
from apps.books.services.lookups import find_books
from apps.refusal import Refusal
from tests.books.making import (
    fingerprints,
    finish,
    finish_failing_a_check,
    finished_book,
    leaflet,
    started_book,
    type_in_draft,
)


def test_the_shelf_shows_and_finds_what_was_printed(workspace, owner):
    book = finished_book(workspace, owner, **leaflet(volume=2))

    def finds(words):
        return find_books(workspace, words, 0, "").exists()

    type_in_draft(book, owner, {"title": "Never Made", "volume": 3})
    assert str(book) == "Small Book, Volume 2"
    assert finds("Small Book, Volume 2") and not finds("Never") and not finds("volume 3")
    runs.start_book(book, owner)
    assert str(book) == "Never Made, Volume 3"
    runs.cancel_book(book, owner)
    assert str(book) == "Small Book, Volume 2"
    runs.resume_book(book, owner)
    assert str(finish_failing_a_check(book)) == "Small Book, Volume 2"


def test_a_change_that_was_typed_and_taken_back_is_no_newer_draft(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    assert has_newer_draft(type_in_draft(book, owner, {"title": None}))
    assert not has_newer_draft(type_in_draft(book, owner, {"title": "Small Book"}))


def test_resume_after_a_failed_check_makes_what_was_started(workspace, owner):
    book = finish_failing_a_check(started_book(workspace, owner, **leaflet()))
    type_in_draft(book, owner, {"author": "Half Typed"})

    runs.resume_book(book, owner)

    assert finish(book).edition.spec["author"] == "Example Press"
    assert has_newer_draft(book)


def test_a_dropped_change_leaves_the_edition_and_takes_the_draft_back(workspace, owner):
    book = finished_book(workspace, owner, **leaflet(seed=None))
    drafts.mark_published(book, True, owner)
    edition = book.edition
    runs.start_book(type_in_draft(book, owner, {"sections.0.count": 6}), owner)
    runs.cancel_book(book, owner)

    runs.drop_change(book, owner)

    assert (book.state, book.total, book.edition) == ("ready", 4, edition)
    assert not has_newer_draft(book)
    with pytest.raises(Refusal, match="no canceled or failed change"):
        runs.drop_change(book, owner)
    runs.start_book(book, owner)
    assert fingerprints(finish(book).edition) == fingerprints(edition)


def test_a_dropped_replacement_keeps_the_puzzle_and_what_was_typed(workspace, owner):
    book = finished_book(workspace, owner, **leaflet(seed=None))
    before = fingerprints(book.edition)
    type_in_draft(book, owner, {"subtitle": "Still typing"})
    runs.replace_puzzles(book, [2], owner)

    runs.drop_change(finish_failing_a_check(book), owner)

    runs.start_book(book, owner)
    assert fingerprints(finish(book).edition) == before
    assert book.edition.spec["subtitle"] == "Still typing"


@pytest.mark.parametrize("allow_reuse", [False, True])
def test_a_replacement_that_cannot_exist_is_refused_at_once(workspace, owner, allow_reuse):
    section = {"size": 2, "difficulty": "basic", "count": 22, "per_page": 6}
    book = finished_book(workspace, owner, **leaflet(section, allow_reuse=allow_reuse))
    runs.replace_puzzles(book, [1], owner)

    with pytest.raises(Refusal, match="Only 23 such boards exist"):
        runs.replace_puzzles(finish(book), [2], owner)

    book.refresh_from_db()
    assert (book.state, book.puzzles.filter(retired=True).count()) == ("ready", 1)
