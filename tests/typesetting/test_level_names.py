import re

import pytest

from apps.covers.claims import features
from apps.refusal import Refusal
from apps.typesetting.layout.page_kind import PageKind
from tests.typesetting.books import plan_of, planned_text, printed_text, spec_of

GENTLE = {"size": 4, "count": 20, "difficulty": "trivial", "level_name": "Gentle"}


@pytest.mark.parametrize("format", [1, 2])
def test_a_levels_name_takes_the_place_of_ours_on_every_page_and_on_the_cover(format):
    plan = plan_of(format=format, sections=[GENTLE | {"title": "Morning"}])

    for kind in (PageKind.CONTENTS, PageKind.OPENER, PageKind.PUZZLES, PageKind.TACTICS):
        assert "Gentle" in planned_text(plan, *plan.pages_of(kind))
    assert not re.search("Trivial|Easy", planned_text(plan, *range(1, plan.page_count + 1)))
    assert "Gentle" in features(plan)[0]


def test_the_cover_gives_no_one_name_to_a_level_that_has_two():
    plan = plan_of(sections=[GENTLE, GENTLE | {"level_name": "Cozy"}])

    assert not re.search("Gentle|Cozy", features(plan)[0])


def test_stars_are_printed_on_the_puzzle_the_opener_and_the_contents():
    plan = plan_of(sections=[GENTLE | {"stars": 2}])

    for kind in (PageKind.CONTENTS, PageKind.OPENER, PageKind.PUZZLES):
        assert printed_text(plan, plan.pages_of(kind)[0]).count("★") == 2


def test_stars_are_refused_for_a_section_of_several_grades():
    with pytest.raises(Refusal, match="all three grades") as refused:
        spec_of(sections=[{"kind": "domino-solitaire", "count": 3, "stars": 1}])

    assert refused.value.setting == "sections.0.stars"
