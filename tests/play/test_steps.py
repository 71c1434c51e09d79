"""The studio's page for one puzzle: its steps, its answers, and the truth of each picture."""

from itertools import product

import pytest
from django.urls import reverse

from apps.dominosa.board import Difficulty
from apps.dominosa.reasons import Reason
from apps.dominosa.recipe import recipes_for
from apps.play.domino_logic.steps import marks_after, steps_of
from apps.play.domino_solitaire.scenes import line_scene
from apps.play.games import web_side
from apps.solitaire.game import replay
from apps.solitaire.solver import solve
from apps.solitaire.variants import Variant
from tests.cast import client_for
from tests.play.printing import printed_entry
from tests.solitaire.deals import seeded_deals


def open_places(board, marks):
    """What a reader takes for possible before the step: two bare cells with no cross between."""
    covered = {cell for placement in marks.laid for cell in placement}
    bare = {it for it in board.shape.placements if covered.isdisjoint(it)}
    return bare - set(marks.struck_before)


def assert_true_of_its_picture(step, places):
    board = step.board
    of_tiles = {it for it in places if board.tile_at(it) in step.tiles}
    at_cells = {it for it in places if set(it) & set(step.cells)}
    assert set(step.strikes) <= places
    if step.reason in (Reason.LONE_DOUBLE, Reason.LONE_PAIR):
        assert of_tiles == {step.places}
    elif step.reason is Reason.LONE_PARTNER:
        assert at_cells == {step.places}
    elif step.reason is Reason.STARVED_TILE:
        assert all(set(place) & set(struck) for place in of_tiles for struck in step.strikes)
    elif step.reason is Reason.EVEN_SIDES:
        assert {it for it in at_cells if not set(it) <= set(step.cells)} <= set(step.strikes)
    else:
        # These arguments weigh all the choices of their cells, so each open one has its ring.
        assert at_cells == set(step.options)


def test_every_step_is_true_of_its_picture():
    levels = ("trivial", "basic", "hard", "extreme", "ambiguous")
    wanted = list(product((4, 6), levels, range(5)))
    # These boards need the rarest reasons.
    wanted += [(6, "extreme", index) for index in (5, 20, 22, 26)]
    met = set()
    for size, level, index in wanted:
        board = recipes_for(size, Difficulty(level), 1)[0].make(1, index).board
        steps = steps_of(board)
        for at, step in enumerate(steps, start=1):
            assert_true_of_its_picture(step, open_places(board, marks_after(steps[:at])))
            met.add(step.reason)
    assert met == set(Reason)


def page_of(user, entry, **query):
    return client_for(user).get(reverse("shelf:puzzle", args=[entry.edition_id, 1]), query)


def test_the_walk_goes_through_every_step_and_then_every_answer(workspace, owner):
    entry = printed_entry(workspace, owner, size=3, difficulty="ambiguous", max_solutions=2)
    last = len(steps_of(entry.puzzle.load().board))
    assert page_of(owner, entry, step=999).context["at"] == last
    assert page_of(owner, entry, step=last).context["onward"] == "answer=1"
    first, second = (page_of(owner, entry, answer=number) for number in (1, 2))
    assert (first.context["back"], first.context["onward"]) == (f"step={last}", "answer=2")
    assert "Answer 2 of 2" in second.text and not second.context["onward"]
    drawings = {it.context["figure"].partition("<defs>")[2] for it in (first, second)}
    assert len(drawings) == 2


def test_a_challenges_answer_numbers_the_foundation_1_as_its_book_does(workspace, owner):
    entry = printed_entry(workspace, owner, kind="domino-solitaire")
    challenge, page = entry.puzzle.load(), page_of(owner, entry, answer=1)
    assert "Move 28 of 28" in page.text
    pieces = page.context["scene"].pieces
    assert [move for move, _ in page.context["moves"]] == [
        challenge.deal.foundation,
        *challenge.line,
    ]
    for piece, (move, _) in zip(pieces, page.context["moves"], strict=True):
        assert sorted(piece.faces) == sorted(move)
    assert [number for number, _ in page.context["scene"].numbers] == list(range(1, 29))


@pytest.mark.parametrize("variant", Variant)
def test_a_winning_lines_numbers_stand_clear_of_its_tiles(variant):
    for deal in seeded_deals(variant.rules, 2):
        if line := solve(deal).line:
            scene = line_scene(replay(deal, line), line)
            assert len({place for _, place in scene.numbers}) == variant.rules.goal
            assert not {place for _, place in scene.numbers} & {it.middle for it in scene.pieces}


def test_a_game_without_a_web_side_shows_its_printed_pages(workspace, owner, monkeypatch):
    entry = printed_entry(workspace, owner, size=3)
    assert web_side("domino-crosswords") is None
    monkeypatch.setattr("apps.play.games.find_spec", lambda package: None)
    page = client_for(owner).get(reverse("play:puzzle", args=[entry.edition_id, 1]), follow=True)
    assert reverse("shelf:page", args=[entry.edition_id, entry.page]) in page.text
    assert "it yourself" not in page.text
