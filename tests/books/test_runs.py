import json
import random

import pytest

from apps import limits
from apps.book.parsing import with_changes
from apps.books import generating
from apps.books.models import Book, Chunk
from apps.books.services import drafts, files, runs
from apps.jobs.models import Job
from apps.press.manuscripts import manuscript_of
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.projects.services import default_project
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

TWO_ALIKE = leaflet({"size": 4, "count": 4}, {"size": 4, "count": 3})


def edited(book, user, changes):
    drafts.save_draft(book, with_changes(book.settings, changes), book.revision, user)
    runs.start_book(book, user)
    return finish(book)


def test_a_book_gets_the_same_puzzles_as_build_gives_it(workspace, owner):
    settings = leaflet(
        {"size": 4, "count": 60, "per_page": 4},
        {"size": 4, "count": 3, "difficulty": "ambiguous"},
        {"size": 4, "count": 2},
    )
    book = finished_book(workspace, owner, **settings)

    assert puzzles_of(book) == make_puzzles(manuscript_of(check_book(settings)))
    assert (book.done, book.total) == (65, 65)


def test_the_order_in_which_chunks_land_makes_no_difference(workspace, owner):
    settings = leaflet({"size": 3, "count": 160, "difficulty": "trivial", "per_page": 6})
    book = started_book(workspace, owner, **settings)
    jobs = list(Job.objects.all())
    random.Random(3).shuffle(jobs)
    assert jobs != sorted(jobs, key=lambda job: job.pk)

    for job in jobs:
        Job.objects.filter(pk=job.pk).update(state="done")
        generating.store_chunk(job, generating.make_chunk(job))

    assert puzzles_of(finish(book)) == make_puzzles(manuscript_of(check_book(settings)))
    assert not Chunk.objects.exists()


def test_a_canceled_book_keeps_what_it_found_and_resumes(workspace, owner):
    settings = leaflet({"size": 4, "count": 70, "per_page": 4})
    book = started_book(workspace, owner, **settings)
    run_jobs(limit=1)
    runs.cancel_book(book, owner)
    run_jobs()
    book.refresh_from_db()
    assert (book.state, book.done, book.edition) == ("canceled", 50, None)

    runs.resume_book(book, owner)

    assert puzzles_of(finish(book)) == make_puzzles(manuscript_of(check_book(settings)))


def test_canceling_a_finished_book_leaves_it_ready(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    runs.cancel_book(book, owner)
    assert book.state == "ready"


def test_fixing_a_typo_keeps_the_puzzles_and_the_earlier_edition(workspace, owner):
    book = finished_book(workspace, owner, **leaflet(title="Dominos", seed=None))
    first = book.edition

    second = edited(book, owner, {"title": "Dominoes"}).edition

    assert (second.number, second.note) == (2, "Changed the title")
    assert fingerprints(second) == fingerprints(first)
    assert second.checksum != first.checksum
    assert files.download(first, "interior.pdf").filename == "dominos-digital-8.5x11-interior.pdf"


def test_growing_one_section_leaves_its_twin_alone(workspace, owner):
    book = finished_book(workspace, owner, **TWO_ALIKE)
    before = fingerprints(book.edition)

    after = fingerprints(edited(book, owner, {"sections.0.count": 6}).edition)

    assert after[6:] == before[4:]
    assert set(before[:4]) < set(after[:6])
    efforts = [puzzle.effort for puzzle in puzzles_of(book)[:6]]
    assert efforts == sorted(efforts)


def test_sections_take_their_puzzles_with_them_when_they_move(workspace, owner):
    book = finished_book(workspace, owner, **TWO_ALIKE)
    before = fingerprints(book.edition)

    after = edited(book, owner, {"sections": TWO_ALIKE["sections"][::-1]}).edition

    assert fingerprints(after) == before[4:] + before[:4]


def test_a_new_seed_gives_new_puzzles(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    before = fingerprints(book.edition)
    assert not set(before) & set(fingerprints(edited(book, owner, {"seed": 2}).edition))


def test_a_swap_changes_only_that_puzzle_even_with_a_newer_draft(workspace, owner):
    book = finished_book(workspace, owner, **TWO_ALIKE)
    first = book.edition
    drafts.save_draft(book, book.settings | {"title": "Half Typed"}, book.revision, owner)

    runs.replace_puzzles(book, [2, 6], owner)
    second = finish(book).edition

    def records(edition):
        return [json.loads(line) for line in files.download(edition, "puzzles.jsonl").stream]

    pairs = list(zip(records(first), records(second), strict=True))
    assert [old["number"] for old, new in pairs if old != new] == [2, 6]
    assert all(old["page"] == new["page"] for old, new in pairs)
    assert (second.spec, second.note) == (first.spec, "Replaced puzzles 2, 6")


def test_a_swapped_out_puzzle_never_comes_back(workspace, owner):
    book = finished_book(workspace, owner, **leaflet({"size": 2, "count": 3}))
    rejected = fingerprints(book.edition)[0]
    runs.replace_puzzles(book, [1], owner)
    swapped = fingerprints(finish(book).edition)

    assert fingerprints(edited(book, owner, {"author": "Another"}).edition) == swapped
    assert rejected not in fingerprints(edited(book, owner, {"sections.0.count": 22}).edition)


@pytest.mark.parametrize("numbers", [[], [0], [5]])
def test_a_swap_needs_puzzles_that_exist(workspace, owner, numbers):
    book = finished_book(workspace, owner, **leaflet())
    with pytest.raises(Refusal, match="from 1 to 4"):
        runs.replace_puzzles(book, numbers, owner)


def test_a_refused_book_leaves_nothing_behind(workspace, owner):
    with pytest.raises(Refusal, match="24"):
        started_book(workspace, owner, sections=[{"count": 2}])
    assert not Book.objects.exists()


def test_a_workspace_can_queue_only_so_much(workspace, owner, monkeypatch):
    monkeypatch.setattr(limits, "QUEUED_PUZZLES_PER_WORKSPACE", 7)
    started_book(workspace, owner, **leaflet())
    with pytest.raises(Refusal, match="would make 8"):
        started_book(workspace, owner, **leaflet())
    assert Book.objects.count() == 1


def test_a_double_click_starts_one_run(workspace, owner):
    book = drafts.create_book(default_project(workspace, owner), leaflet(), owner)
    twin = Book.objects.get(pk=book.pk)
    runs.start_book(book, owner)
    runs.start_book(twin, owner)
    assert book.runs.count() == 1


def test_a_draft_is_not_saved_over_a_newer_one(workspace, owner):
    book = drafts.create_book(default_project(workspace, owner), leaflet(), owner)
    other_tab = Book.objects.get(pk=book.pk)
    assert drafts.save_draft(book, leaflet(title="First"), 1, owner) == 2
    with pytest.raises(drafts.StaleDraft):
        drafts.save_draft(other_tab, leaflet(title="Second"), 1, owner)
    assert Book.objects.get().title == "First"


def test_an_edition_that_fails_a_check_is_never_ready(workspace, owner, monkeypatch):
    from apps.press import edition as making

    render = making.render_interior
    book = started_book(workspace, owner, **leaflet())
    with monkeypatch.context() as patch:
        patch.setattr(making, "render_interior", lambda p, z, m: render(p, z[::-1], m))
        run_jobs()
    book.refresh_from_db()

    assert (book.state, book.edition) == ("failed", None)
    assert "failed a check" in book.error
    assert "proof" in files.download(book.editions.get(), "interior.pdf").filename
    runs.resume_book(book, owner)
    assert finish(book).edition.number == 2
