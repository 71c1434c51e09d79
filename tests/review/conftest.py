import pytest

from apps.review import decisions
from tests.review.editions import gated_edition, now


@pytest.fixture
def edition(workspace, owner, teammate, reviewer):
    """Made by the teammate, and not yet submitted."""
    return gated_edition(workspace, teammate)


@pytest.fixture
def waiting(edition, teammate):
    decisions.submit(edition, teammate)
    return now(edition)
