"""Checks and hints for Domino Logic."""

import pytest
from django.urls import reverse

from apps.dominosa.board import Difficulty
from apps.dominosa.recipe import recipes_for
from apps.play.domino_logic.coaching import Work, check, hint
from apps.play.warming import WARMING
from tests.cast import client_for
from tests.play.printing import printed_entry


def made(difficulty):
    return recipes_for(4, Difficulty(difficulty), 1)[0].make(1, 0)


def follow_hints(puzzle):
    """Does what the page does with each hint, until it says Solved. Gives the work and titles."""
    work, titles = Work(set(), set()), []
    while (advice := hint(puzzle, work, str)).title != "Solved":
        unwanted = set(advice.in_the_way)
        assert advice.places or unwanted or set(advice.strikes) - work.struck
        laid = (work.laid | set(advice.places)) - unwanted
        found = work.found | {it for it in puzzle.tilings if set(it) == laid}
        work = Work(laid, (work.struck | set(advice.strikes)) - unwanted, found)
        titles.append(advice.title)
        assert len(titles) < 1000
    return work, titles


@pytest.mark.parametrize("difficulty", ["trivial", "basic", "hard", "extreme", "ambiguous"])
def test_following_the_hints_solves_a_board_and_only_an_ambiguous_one_takes_a_choice(difficulty):
    puzzle = made(difficulty)
    work, titles = follow_hints(puzzle)
    assert work.found == set(puzzle.tilings)
    assert ("Another tiling" in titles) == (difficulty == "ambiguous")
    assert difficulty == "ambiguous" or "A choice" not in titles


def test_the_hints_lead_to_every_tiling_however_many_there_are():
    for recipe in recipes_for(5, Difficulty.AMBIGUOUS, 5, max_solutions=6):
        puzzle = recipe.make(1, 0)
        assert follow_hints(puzzle)[0].found == set(puzzle.tilings)


def test_a_check_finds_a_wrong_tile_and_a_wrong_cross_and_a_hint_starts_with_them():
    puzzle = made("basic")
    right, also_right, *_ = puzzle.tilings[0]
    wrong, other = [it for it in puzzle.board.shape.placements if it not in puzzle.tilings[0]][-2:]
    assert check(puzzle, Work({right}, {wrong})).text == "14 tiles to go."
    work = Work({right, wrong}, {also_right, other})
    assert set(check(puzzle, work).wrong) == {wrong, also_right}
    assert hint(puzzle, work, str) == check(puzzle, work)


def test_an_ambiguous_board_is_solved_only_when_every_tiling_is_found():
    puzzle = made("ambiguous")
    first, *others = puzzle.tilings
    assert check(puzzle, Work(set(first), set())).title == f"Tiling 1 of {puzzle.solutions} found"
    assert check(puzzle, Work(set(first), set(), set(others))).title == "Solved"
    again = check(puzzle, Work(set(first[1:]), set(), {first}))
    assert (again.title, again.wrong) == ("Found already", ())


def test_the_pages_speak_in_the_books_faces_and_refuse_marks_off_the_board(
    workspace, owner, outsider
):
    entry, client = printed_entry(workspace, owner, size=4, faces="letters"), client_for(owner)
    page, ask = (reverse(f"play:{name}", args=[entry.edition_id, 1]) for name in ("puzzle", "hint"))
    assert client.get(page).text.count('data-name="A at row') == 6
    assert {*client.get(ask).json()["text"][1:]} & {*"ABCDE"}
    for laid in ("999", "-1", "1,,2", "x", "9" * 5000):
        assert client.get(ask, {"laid": laid}).status_code == 400
    assert client.get(ask, {"laid": "0,1,2,3", "struck": "0"}).json()["wrong"]
    assert client_for(outsider).get(ask).status_code == 404
    assert client.get(ask, {"found": "0,1,2"}).status_code == 400


def test_a_challenge_has_no_checks_or_hints(workspace, owner):
    entry = printed_entry(workspace, owner, kind="domino-solitaire")
    for name in ("play:check", "play:hint"):
        assert client_for(owner).get(reverse(name, args=[entry.edition_id, 1])).status_code == 404


def test_a_hint_is_put_off_while_the_solver_starts_but_a_check_is_not(workspace, owner):
    entry, client = printed_entry(workspace, owner, size=4), client_for(owner)
    ask, verify = (reverse(f"play:{it}", args=[entry.edition_id, 1]) for it in ("hint", "check"))
    with WARMING:
        assert (client.get(ask).status_code, client.get(verify).status_code) == (202, 200)
    advice = client.get(ask).json()
    assert advice["places"] or advice["strikes"]


def test_a_player_who_stalls_is_given_the_books_own_hints_in_turn():
    puzzle = recipes_for(6, "hard", 1, pace="paced")[0].make(1, 0)
    work, revealed = Work(set(), set()), []
    while (advice := hint(puzzle, work, str)).title != "Solved":
        if advice.reveal:
            revealed.append((advice.text, *advice.places))
        work = Work(work.laid | set(advice.places), work.struck | set(advice.strikes))
    nudges = [each["nudge"] for each in puzzle.to_record()["hints"]]
    assert revealed == list(zip(nudges, (each.placement for each in puzzle.hints), strict=True))
