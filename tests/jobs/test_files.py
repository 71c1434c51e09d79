import resource

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from apps.jobs import ledger
from apps.jobs.execution import claim
from apps.jobs.files import remove_unrecorded, write_file
from apps.jobs.models import WrittenFile
from tests.jobs.toy import queue_up


@pytest.fixture
def job(toy):
    return claim(queue_up()[0].pk)


def test_a_path_without_the_token_is_a_mistake(job):
    with pytest.raises(ValueError, match="token"):
        write_file(job, "books/interior.pdf", ContentFile(b"%PDF"))


def test_a_write_that_runs_out_of_room_leaves_no_part_of_a_file(job):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)

    class Filling(ContentFile):
        def chunks(self):
            yield b"%PDF" * 10_000
            resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, usual[1]))
            yield b"%PDF" * 10_000

    try:
        with pytest.raises(OSError, match="too large"):
            write_file(job, f"{job.token}/interior.pdf", Filling(b""))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert default_storage.listdir(job.token) == ([], [])


def test_only_unrecorded_files_of_ended_attempts_are_removed(job):
    kept, left = (write_file(job, f"{job.token}/{name}", ContentFile(b"x")) for name in "ab")
    foreign = default_storage.save("another/database", ContentFile(b"x"))
    assert remove_unrecorded(kept.__eq__, older_than_s=-5) == 0
    ledger.cancel(job.group)
    assert remove_unrecorded(kept.__eq__, older_than_s=3600) == 0
    assert remove_unrecorded(kept.__eq__, older_than_s=-5) == 1
    assert [default_storage.exists(path) for path in (kept, left, foreign)] == [True, False, True]
    assert not WrittenFile.objects.exists()
