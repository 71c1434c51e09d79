import pytest

from apps.refusal import Refusal
from apps.review import decisions, remarks
from tests.books.making import fingerprints, leaflet
from tests.books.test_catalog import BOARD
from tests.cast import client_for
from tests.review.editions import gated_edition, latest
from tests.support.jobs import run_jobs


def test_a_marked_own_board_stays_marked_while_the_rest_are_replaced(workspace, owner):
    settings = leaflet({"boards": BOARD}, {"size": 4, "count": 2}, mixed_sizes=True)
    edition = gated_edition(workspace, owner, settings)
    decisions.submit(edition, owner)
    for number in (1, 3):
        remarks.set_mark(edition, owner, number, marked=True)
    page = client_for(owner).get(edition.book.get_absolute_url()).text
    assert "Puzzle 1 is your own board" in page and "Replace puzzle 3" in page

    remarks.replace_marked(edition, owner)
    run_jobs()

    after = latest(edition)
    pairs = zip(fingerprints(edition), fingerprints(after), strict=True)
    assert [old == new for old, new in pairs] == [True, True, False]
    assert [mark.puzzle for mark in after.marks.all()] == [1]
    with pytest.raises(Refusal, match="your own boards"):
        remarks.replace_marked(after, owner)
