"""Small real books for tests."""

from apps.books.services.runs import create_and_start
from apps.projects.services import default_project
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


def fingerprints(edition):
    return list(edition.entries.values_list("puzzle__fingerprint", flat=True))


def puzzles_of(book):
    return [puzzle for section in book.edition.load_puzzles() for puzzle in section]
