import pytest

from apps.books.services.runs import create_and_start
from apps.projects.services import default_project
from tests.support.installations import printable
from tests.support.jobs import run_jobs


@pytest.fixture
def queued(workspace, owner):
    return create_and_start(default_project(workspace, owner), printable(count=4, size=3), owner)


@pytest.fixture
def finished(queued):
    run_jobs()
    queued.refresh_from_db()
    assert queued.state == "ready", queued.error
    return queued
