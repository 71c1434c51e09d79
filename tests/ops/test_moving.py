"""An installation moves from a laptop to PostgreSQL and S3, works there, and moves back."""

import json
from zipfile import ZipFile

import pytest

from tests.support.installations import embedded, printable, wait_for_workers
from tests.support.servers import S3, Postgres, Redis
from tests.support.site import Api, Site

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def s3():
    with S3() as server:
        yield server


def contents(backup):
    """Every row and file. PostgreSQL keeps a JSON object's keys in an order of its own."""
    with ZipFile(backup) as archive:
        return {
            name: [json.loads(line) for line in archive.open(name)]
            if name.startswith("tables/")
            else archive.read(name)
            for name in archive.namelist()
        }


def test_a_round_trip_through_postgresql_and_s3_changes_nothing(s3, tmp_path):
    with embedded(tmp_path / "laptop", workers=1) as laptop:
        token = laptop.adduser("zoë")
        api = Api(laptop, token)
        first = api.start(printable("Première “édition”"))
        assert api.wait(first)["state"] == "ready"
        interior = api.file(first, "interior.pdf")
        laptop.manage("backup", tmp_path / "laptop.zip")

    with Postgres() as postgres, Redis() as redis:
        shared = s3.environment() | {"DOMINOPRESS_SECRET_KEY": "k" * 25 + "0123456789" * 3}
        shared |= {"DATABASE_URL": postgres.new_database(), "CELERY_BROKER_URL": redis.url}
        with Site(tmp_path / "web", **shared) as web:
            web.manage("restore", tmp_path / "laptop.zip")
            web.manage("backup", tmp_path / "rack.zip")
            # The worker has no folder in common with the web app.
            web.spawn("worker", "--jobs", 1, DOMINOPRESS_DATA=str(tmp_path / "worker"))
            web.spawn("beat")
            api = Api(web.serve(), token)
            assert api.file(first, "interior.pdf") == interior
            second = api.start(printable("Second"))
            assert api.wait(second)["state"] == "ready"
            boards = [
                {json.loads(line)["id"] for line in api.file(each, "puzzles.jsonl").splitlines()}
                for each in (first, second)
            ]
            assert len(boards[0] | boards[1]) == 48, "The catalog came along."
            assert "no row" not in web.manage("doctor").stdout
            assert len(s3.paths()) == web.query("SELECT count(*) FROM books_storedfile")[0][0]
            assert not list(tmp_path.glob("w*/**/*.pdf"))

    home = Site(tmp_path / "home")
    home.manage("restore", tmp_path / "rack.zip")
    home.manage("backup", tmp_path / "home.zip")
    original = contents(tmp_path / "laptop.zip")
    assert len(original["tables/books.puzzle.jsonl"]) == 24
    assert contents(tmp_path / "rack.zip") == original
    assert contents(tmp_path / "home.zip") == original


def test_a_bucket_that_refuses_writes_fails_the_book_until_it_is_resumed(s3, tmp_path):
    settings = s3.environment("reader", "refusing") | {"DOMINOPRESS_LEASE_SECONDS": 4}
    with embedded(tmp_path, workers=1, **settings) as site:
        (api,) = site.publishers(1)
        book_id = api.start(printable())
        assert "file storage" in api.wait(book_id)["error"]
        assert "FAILED storage" in site.manage("doctor", status=1).stdout
        assert s3.paths("refusing") == []

        site.server.stop()
        site.environment |= s3.environment("writer", "refusing")
        wait_for_workers(site.serve("--jobs", 1), 1)
        assert api.call(f"books/{book_id}/resume", {})[0] == 200
        assert api.wait(book_id)["state"] == "ready"
        assert api.file(book_id, "interior.pdf").rstrip().endswith(b"%%EOF")
