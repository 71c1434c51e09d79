import pytest

from apps import limits
from apps.refusal import Refusal
from apps.review import decisions, remarks
from apps.review.changes import changes_since_review
from tests.review.editions import fix_typo, latest
from tests.support.jobs import run_jobs


def puzzles_of(edition):
    return {entry.number: entry.puzzle.fingerprint for entry in edition.entries.all()}


def test_a_comment_is_on_a_puzzle_a_page_or_the_book(waiting, reviewer):
    comments = [
        remarks.add_comment(waiting, reviewer, "Look", **about)
        for about in ({"puzzle": 2}, {"page": 1}, {})
    ]

    assert [(each.about, each.page) for each in comments] == [
        ("Puzzle 2", waiting.entries.get(number=2).page),
        ("Page 1", 1),
        ("The whole book", None),
    ]


def test_a_bad_comment_is_refused_at_its_field(waiting, reviewer):
    for given, setting in [
        ({"text": " \0\n"}, "text"),
        ({"text": "x" * (limits.COMMENT_LENGTH + 1)}, "text"),
        ({"page": 0}, "page"),
        ({"page": 10**30}, "page"),
        ({"puzzle": 0}, "puzzle"),
        ({"puzzle": 10**30}, "puzzle"),
    ]:
        with pytest.raises(Refusal) as refused:
            remarks.add_comment(waiting, reviewer, **{"text": "Look"} | given)
        assert refused.value.setting == setting


def test_pasted_text_loses_only_what_cannot_be_stored(waiting, reviewer):
    comment = remarks.add_comment(waiting, reviewer, "Bravo\0 \ud83d👏\r\nnext\tline ")

    comment.refresh_from_db()
    assert comment.text == "Bravo 👏\nnext line"


def test_comments_stop_at_the_limit(waiting, reviewer, monkeypatch):
    monkeypatch.setattr(limits, "COMMENTS_PER_EDITION", 1)
    remarks.add_comment(waiting, reviewer, "One")

    with pytest.raises(Refusal, match="the limit"):
        remarks.add_comment(waiting, reviewer, "Two")


def test_a_mark_holds_up_approval_until_it_is_taken_back(waiting, reviewer):
    for _ in range(2):
        remarks.set_mark(waiting, reviewer, 2, marked=True)
    with pytest.raises(Refusal, match=r"still marked for replacement \(2\)"):
        decisions.approve(waiting, reviewer, waiting.checksum)

    remarks.set_mark(waiting, reviewer, 2, marked=False)
    decisions.approve(waiting, reviewer, waiting.checksum)

    actions = [event.action for event in waiting.book.review_events.all()]
    assert actions == ["approved", "unmarked", "marked", "submitted"]
    with pytest.raises(Refusal, match="only while"):
        remarks.set_mark(waiting, reviewer, 2, marked=True)


def test_the_marked_puzzles_and_no_others_are_replaced_in_one_edition(waiting, teammate, reviewer):
    for number in (1, 3):
        remarks.set_mark(waiting, reviewer, number, marked=True)
    decisions.request_changes(waiting, reviewer)

    remarks.replace_marked(waiting, teammate)
    run_jobs()

    second = latest(waiting)
    before, after = puzzles_of(waiting), puzzles_of(second)
    assert [number for number in before if before[number] != after[number]] == [1, 3]
    assert second.number == 2 and not second.marks.exists()
    changes = changes_since_review(second)
    assert ([entry.number for entry in changes.new_puzzles], changes.settings) == ([1, 3], [])


def test_a_mark_follows_its_puzzle_into_an_edition_that_kept_it(waiting, teammate, reviewer):
    remarks.set_mark(waiting, reviewer, 2, marked=True)
    decisions.request_changes(waiting, reviewer)

    second = fix_typo(waiting, teammate)

    assert [(mark.puzzle, mark.marked_by) for mark in second.marks.all()] == [(2, reviewer)]
    changes = changes_since_review(second)
    assert (changes.new_puzzles, changes.settings) == ([], ["Subtitle"])


def test_with_nothing_marked_nothing_is_replaced(waiting, teammate):
    with pytest.raises(Refusal, match="No puzzle"):
        remarks.replace_marked(waiting, teammate)
