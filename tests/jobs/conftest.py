import pytest

from apps.jobs.kinds import KINDS, Queue
from tests.jobs.toy import Toy, delivered


@pytest.fixture
def toy(db, monkeypatch):
    toy = Toy()
    for queue in Queue:
        monkeypatch.setitem(KINDS, f"toy.{queue}", toy.kind(queue))
        delivered(queue)
    return toy
