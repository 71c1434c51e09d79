from zipfile import ZipFile

import pytest

from apps.books.models import Book
from apps.books.services import drafts, files, series
from apps.projects.services import default_project
from apps.refusal import Refusal
from tests.books.making import fingerprints, finish, finished_book, leaflet


def volumes(batch):
    return [finish(book) for book in batch.books.order_by("volume")]


def test_a_series_has_numbered_volumes_with_puzzles_of_their_own(workspace, owner):
    settings = leaflet(subtitle="Volume 1: four puzzles", isbn="978-0-306-40615-7")
    book = drafts.create_book(default_project(workspace, owner), settings, owner)

    batch = series.start_batch(book, 3, owner)

    made = volumes(batch)
    assert [str(each) for each in made] == [f"Small Book, Volume {n}" for n in (1, 2, 3)]
    specs = [each.edition.book_spec for each in made]
    assert [spec.subtitle for spec in specs] == [f"Volume {n}: four puzzles" for n in (1, 2, 3)]
    assert [bool(spec.isbn) for spec in specs] == [True, False, False]
    assert len({each for volume in made for each in fingerprints(volume.edition)}) == 12
    inside = ZipFile(files.download_batch(batch).stream).namelist()
    assert "03-small-book-volume-3-digital-8.5x11/interior.pdf" in inside


def test_a_finished_book_keeps_its_puzzles_as_the_first_volume(workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    before = fingerprints(book.edition)
    first, _ = volumes(series.start_batch(book, 2, owner))
    assert (first.edition.spec["volume"], fingerprints(first.edition)) == (1, before)


def test_a_series_can_grow(workspace, owner):
    book = drafts.create_book(default_project(workspace, owner), leaflet(), owner)
    batch = series.start_batch(book, 2, owner)
    assert series.start_batch(book, 4, owner) == batch
    assert sorted(batch.books.values_list("volume", flat=True)) == [1, 2, 3, 4]


def test_a_series_that_cannot_exist_makes_no_book(workspace, owner):
    settings = leaflet({"size": 2, "count": 10, "per_page": 6})
    book = drafts.create_book(default_project(workspace, owner), settings, owner)
    with pytest.raises(Refusal, match="Only 23"):
        series.start_batch(book, 3, owner)
    assert list(Book.objects.values_list("state", "volume")) == [("draft", None)]


def test_a_reissue_has_the_same_puzzles_in_the_same_order(workspace, owner):
    book = finished_book(workspace, owner, isbn="978-0-306-40615-7")

    reissue = finish(series.reissue_book(book, {"print.trim": "8x10"}, owner))

    assert fingerprints(reissue.edition) == fingerprints(book.edition)
    assert (reissue.edition.book_spec.print.trim, reissue.edition.book_spec.isbn) == ("8x10", "")
    with pytest.raises(Refusal, match="76"):
        series.reissue_book(book, {"print.target": "kdp-hardcover"}, owner)


def test_a_whole_series_is_reissued_at_once(workspace, owner):
    book = drafts.create_book(default_project(workspace, owner), leaflet(), owner)
    batch = series.start_batch(book, 2, owner)
    with pytest.raises(Refusal, match="not finished"):
        series.reissue_batch(batch, {"print.trim": "a4"}, owner)
    originals = volumes(batch)

    reissues = volumes(series.reissue_batch(batch, {"print.trim": "a4"}, owner))

    assert [fingerprints(each.edition) for each in reissues] == [
        fingerprints(each.edition) for each in originals
    ]


def test_covers_take_the_palettes_in_turn_only_when_asked(workspace, owner):
    def colors(**options):
        settings = leaflet(seed=None, cover={"colors": "sunshine"})
        book = drafts.create_book(default_project(workspace, owner), settings, owner)
        made = series.start_batch(book, 3, owner, **options).books.order_by("volume")
        return [each.run.spec["cover"]["colors"] for each in made]

    assert colors(vary_colors=True) == ["sunshine", "sky", "midnight"]
    assert colors() == ["sunshine"] * 3
