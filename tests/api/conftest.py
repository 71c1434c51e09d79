import pytest

from tests.api.calling import Caller


@pytest.fixture
def api(teammate):
    return Caller(teammate)
