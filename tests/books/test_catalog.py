import pytest
from django.db import IntegrityError

from apps.books.models import Puzzle, StoredFile
from apps.books.services import deleting, drafts, reissuing, runs
from apps.refusal import Refusal
from tests.books.making import (
    fingerprints,
    finish,
    finished_book,
    leaflet,
    puzzles_of,
    started_book,
)
from tests.support.jobs import run_jobs

BOARD = "0 1 2 0\n0 2 1 1\n1 0 2 2"
MIRRORED_AND_RENAMED = "1 2 0 1\n0 0 2 1\n2 2 1 0"


def basic_size_two(count, **overrides):
    """Only 23 exist."""
    return leaflet({"size": 2, "count": count, "per_page": 6}, **overrides)


def test_books_made_at_once_from_one_seed_share_no_puzzle(workspace, owner):
    books = [started_book(workspace, owner, **leaflet()) for _ in range(3)]
    printed = [each for book in books for each in fingerprints(finish(book).edition)]
    assert len(set(printed)) == len(printed) == 12


def test_another_workspace_has_a_catalog_of_its_own(workspace, owner, outsider):
    ours = finished_book(workspace, owner, **leaflet())
    theirs = finished_book(outsider.memberships.get().workspace, outsider, **leaflet())
    assert fingerprints(ours.edition) == fingerprints(theirs.edition)


def test_the_database_itself_refuses_a_second_entry(workspace, owner):
    row = finished_book(workspace, owner, **leaflet()).puzzles.first()
    row.pk = None
    with pytest.raises(IntegrityError):
        row.save()


def test_a_used_up_set_is_refused_at_once_unless_reuse_is_allowed(workspace, owner):
    finished_book(workspace, owner, **basic_size_two(20))
    with pytest.raises(Refusal, match=r"Only 23 .* take 20") as refused:
        started_book(workspace, owner, **basic_size_two(4, seed=2))

    again = finished_book(workspace, owner, **basic_size_two(23, **refused.value.fix))

    assert len(set(fingerprints(again.edition))) == 23
    assert Puzzle.objects.filter(reused=False).count() == 23


def test_switching_reuse_off_gives_back_what_other_books_have_and_keeps_the_rest(workspace, owner):
    theirs = set(fingerprints(finished_book(workspace, owner, **basic_size_two(10)).edition))
    book = finished_book(workspace, owner, **basic_size_two(12, seed=2, allow_reuse=True))
    before = set(fingerprints(book.edition))
    assert before & theirs

    runs.save_and_start(book, basic_size_two(12, seed=2), owner)

    after = set(fingerprints(finish(book).edition))
    assert (len(after), after & theirs) == (12, set())
    assert before - theirs <= after


def test_switching_reuse_off_refuses_an_imported_board_that_another_book_has(workspace, owner):
    finished_book(workspace, owner, **leaflet({"boards": BOARD}, title="Mine"))
    book = finished_book(workspace, owner, **leaflet({"boards": BOARD}, allow_reuse=True))
    with pytest.raises(Refusal, match="already in “Mine”"):
        runs.save_and_start(book, leaflet({"boards": BOARD}), owner)


def test_the_last_boards_of_a_set_are_found(workspace, owner):
    first = finished_book(workspace, owner, **basic_size_two(20))
    second = finished_book(workspace, owner, **basic_size_two(3, seed=2))
    assert len({*fingerprints(first.edition), *fingerprints(second.edition)}) == 23


def test_a_book_in_the_works_has_first_call_on_a_small_set(workspace, owner):
    started_book(workspace, owner, **basic_size_two(15))
    with pytest.raises(Refusal, match="take 15"):
        started_book(workspace, owner, **basic_size_two(15, seed=2))


def test_a_book_whose_set_was_used_up_meanwhile_fails_and_can_resume(workspace, owner):
    second = started_book(workspace, owner, **basic_size_two(15, seed=2))
    runs.cancel_book(second, owner)
    first = finished_book(workspace, owner, **basic_size_two(15))
    runs.resume_book(second, owner)
    run_jobs()
    second.refresh_from_db()
    assert second.state == "failed"
    assert "Only 8 of the 15" in second.error and "allow reuse" in second.error

    deleting.delete_book(first, owner)
    runs.resume_book(second, owner)

    assert len(fingerprints(finish(second).edition)) == 15


def test_an_imported_board_is_known_again_in_disguise(workspace, owner):
    finished_book(workspace, owner, **leaflet({"boards": BOARD}, title="Mine"))
    with pytest.raises(Refusal, match="Board 1 is already in “Mine”"):
        started_book(workspace, owner, **leaflet({"boards": MIRRORED_AND_RENAMED}))


def test_a_book_may_respell_its_own_imported_board(workspace, owner):
    book = finished_book(workspace, owner, **leaflet({"boards": BOARD}))
    drafts.save_draft(book, leaflet({"boards": MIRRORED_AND_RENAMED}), book.revision, owner)
    runs.start_book(book, owner)
    assert puzzles_of(finish(book))[0].board.grid[0] == (1, 2, 0, 1)
    with pytest.raises(Refusal, match="your own boards"):
        runs.replace_puzzles(book, [1], owner)


def test_deleting_a_draft_frees_its_puzzles_and_files(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    before = fingerprints(book.edition)
    deleting.delete_book(book, owner)
    assert not StoredFile.objects.exists()
    assert fingerprints(finished_book(workspace, owner, **leaflet()).edition) == before


def test_deleting_a_published_book_keeps_its_puzzles_used(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    before = set(fingerprints(book.edition))
    drafts.mark_published(book, True, owner)
    deleting.delete_book(book, owner)
    assert not before & set(fingerprints(finished_book(workspace, owner, **leaflet()).edition))


def test_a_reissue_keeps_the_puzzles_used_when_the_original_goes(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    reissue = finish(reissuing.reissue_book(book, {"print.trim": "a4"}, owner))
    deleting.delete_book(book, owner)
    entries = Puzzle.objects.filter(reused=False).values_list("fingerprint", flat=True)
    assert sorted(entries) == sorted(fingerprints(reissue.edition))


def test_a_book_can_be_deleted_while_it_is_being_made(workspace, owner):
    book = started_book(workspace, owner, **leaflet({"size": 4, "count": 70, "per_page": 4}))
    run_jobs(limit=1)
    deleting.delete_book(book, owner)
    run_jobs()
    assert not Puzzle.objects.exists()
