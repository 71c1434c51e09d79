import pytest

from apps.refusal import Refusal
from apps.typesetting.layout.page_kind import PageKind
from tests.typesetting.books import plan_of, printed_text

SECTIONS = [{"count": 10}, {"count": 10, "difficulty": "hard"}]


def test_added_pages_stand_where_they_are_put_and_are_in_the_contents():
    places = ["back", "before-answers", 1, "front"]
    pages = [{"title": f"Note {at}", "text": f"Words for {at}.", "at": at} for at in places]
    plan = plan_of(sections=SECTIONS, pages=pages)
    front, between, before, back = plan.pages_of(PageKind.ADDED)
    assert front < plan.places[0].page < plan.places[9].page < between < plan.places[10].page
    assert plan.places[-1].page < before < plan.places[0].answer_page < back
    listed = {entry.title: entry.page for entry in plan.entries}
    assert [listed[f"Note {at}"] for at in places] == [back, before, between, front]
    assert "Words for 1." in printed_text(plan, between)


@pytest.mark.parametrize(("at", "words"), [(3, "no section 3"), ("middle", "is not a place")])
def test_a_place_that_the_book_lacks_is_refused(at, words):
    with pytest.raises(Refusal, match=words) as refused:
        plan_of(sections=SECTIONS, pages=[{"text": "Hello", "at": at}])
    assert refused.value.setting == "pages.0.at"
