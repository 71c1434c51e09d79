"""Small real books for tests."""

from unittest.mock import patch

from apps.book.parsing import with_changes
from apps.books.services.drafts import save_draft
from apps.books.services.runs import create_and_start
from apps.projects.services import default_project
from apps.proofing.readback import check_interior
from tests.support.jobs import run_jobs

NO_MATTER = dict.fromkeys(
    ["contents", "rules", "tactics", "worked_example", "section_openers"], False
)


def small_book(**overrides):
    """About the thinnest paperback that KDP prints."""
    return {
        "title": "Small Book",
        "author": "Example Press",
        "seed": 1,
        "print": {"trim": "6x9"},
        "sections": [{"size": 4, "difficulty": "basic", "count": 20}],
        "matter": NO_MATTER,
    } | overrides


def leaflet(*sections, **overrides):
    """A digital book, which may be as short as a test likes."""
    sections = sections or [{"size": 4, "count": 4}]
    return small_book(print={"target": "digital"}, sections=list(sections)) | overrides


def started_book(workspace, user, **overrides):
    return create_and_start(default_project(workspace, user), small_book(**overrides), user)


def finished_book(workspace, user, **overrides):
    return finish(started_book(workspace, user, **overrides))


def finish(book):
    run_jobs()
    book.refresh_from_db()
    assert book.state == "ready", book.error
    return book


def finish_failing_a_check(book):
    """The checks are real, but they are shown the puzzles in an order that was not printed."""

    def misled(pdf, plan, puzzles, *rest):
        return check_interior(pdf, plan, puzzles[::-1], *rest)

    with patch("apps.press.edition.check_interior", misled):
        run_jobs()
    book.refresh_from_db()
    assert "failed a check" in book.error
    return book


def type_in_draft(book, user, changes):
    save_draft(book, with_changes(book.settings, changes), book.revision, user)
    return book


def fingerprints(edition):
    return list(edition.entries.values_list("puzzle__fingerprint", flat=True))


def puzzles_of(book):
    return [puzzle for section in book.edition.load_puzzles() for puzzle in section]
