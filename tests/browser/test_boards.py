"""Domino Logic in Chromium: solving by mouse, touch and keyboard, and stepping through a solve."""

import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.dominosa.compiled.warm import warm_up
from tests.browser.playing import (
    is_on_screen,
    middle,
    open_as,
    press,
    press_at,
    puzzle_path,
    settle,
)
from tests.play.printing import printed_entry

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def cell(page, place):
    return page.locator(f'[data-cell="{place[0]},{place[1]}"]')


def lay(page, *placements):
    for placement in placements:
        for place in placement:
            press(cell(page, place))


def expect_laid(page, count):
    expect(page.locator(".board .laid")).to_have_count(count)


def answer_the_question(page, answer):
    press(page.locator("#clear"))
    press(page.get_by_role("dialog").get_by_role("button", name=answer))


def test_an_ambiguous_board_is_solved_by_its_last_tiling_and_start_again_forgets_them(
    workspace, owner, screen, live_server
):
    warm_up()
    entry = printed_entry(workspace, owner, size=2, difficulty="ambiguous", max_solutions=2)
    open_as(owner, screen, live_server, puzzle_path(entry))
    title, found = screen.locator("#advice-title"), screen.locator("#found-count")
    lay(screen, *entry.puzzle.load().tilings[0])
    press(screen.locator("#check"))
    expect(screen.locator("#advice-text")).to_contain_text("one more tiling")
    expect(title).to_have_text("Tiling 1 of 2 found")

    for _ in range(20):
        if title.inner_text() != "Solved!":
            press(screen.locator("#hint"))
            press(screen.locator("#apply"))
    expect(title).to_have_text("Solved!")

    answer_the_question(screen, "Cancel")
    expect(found).to_have_text("Tilings found: 2 of 2")
    expect_laid(screen, 6)
    answer_the_question(screen, "Start again")
    expect_laid(screen, 0)
    screen.reload()
    expect(found).to_have_text("Tilings found: 0 of 2")


def test_two_tabs_share_their_marks_and_the_next_account_sees_none(
    workspace, owner, teammate, screen, live_server
):
    entry = printed_entry(workspace, owner, size=4)
    tiling, other = entry.puzzle.load().tilings[0], screen.context.new_page()
    for tab in (screen, other):
        open_as(owner, tab, live_server, puzzle_path(entry))
    lay(screen, *tiling[:3])
    lay(other, tiling[3])
    expect_laid(screen, 4)
    press(screen.locator("#undo"))
    expect_laid(other, 3)

    open_as(teammate, other, live_server, puzzle_path(entry))
    expect_laid(other, 0)
    lay(other, tiling[5])
    open_as(owner, other, live_server, puzzle_path(entry))
    expect_laid(other, 3)


def test_marks_left_by_the_first_release_go_to_one_player(
    workspace, owner, teammate, page, live_server
):
    entry = printed_entry(workspace, owner, size=4)
    grid = json.dumps(entry.puzzle.record["grid"], separators=(",", ":"))
    open_as(owner, page, live_server, puzzle_path(entry))
    stored = [f"dominopress/board/{grid}", '{"laid":[0],"struck":[],"found":[]}']
    page.evaluate("([key, marks]) => localStorage.setItem(key, marks)", stored)
    for user, count in ((owner, 1), (teammate, 0), (owner, 1)):
        open_as(user, page, live_server, puzzle_path(entry))
        expect_laid(page, count)


def test_a_double_click_or_a_held_key_on_a_board_acts_once(workspace, owner, page, live_server):
    open_as(owner, page, live_server, puzzle_path(printed_entry(workspace, owner, size=4)))
    cell(page, (0, 0)).click()
    cell(page, (0, 1)).dblclick()
    expect_laid(page, 1)
    cell(page, (2, 0)).focus()
    for key in ("Shift", *["ArrowRight"] * 4):
        page.keyboard.down(key)
    expect(cell(page, (2, 1))).to_be_focused()
    expect_laid(page, 2)


def test_a_scroll_that_starts_on_the_board_scrolls_and_lays_nothing(
    workspace, owner, phone, live_server
):
    open_as(owner, phone, live_server, puzzle_path(printed_entry(workspace, owner, size=4)))
    x, y = middle(cell(phone, (3, 2)))
    touch = phone.context.new_cdp_session(phone)
    for step in range(10):
        kind = "touchMove" if step else "touchStart"
        finger = {"x": x, "y": y - 20 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(phone.locator(".masthead")).not_to_be_in_viewport()
    expect(phone.locator(".board :is(.laid, .chosen)")).to_have_count(0)


def test_the_board_is_in_view_after_choosing_a_tile_or_a_hint(
    workspace, owner, screen, live_server
):
    warm_up()
    open_as(owner, screen, live_server, puzzle_path(printed_entry(workspace, owner, size=6)))
    press(screen.locator('[data-tile="5-6"]'))
    assert is_on_screen(screen.locator("#board"))
    press(screen.locator("#hint"))
    expect(screen.locator("#apply")).to_be_visible()
    assert is_on_screen(screen.locator("#board")) and is_on_screen(screen.locator("#advice-text"))


def test_next_stays_in_one_place_and_the_walk_is_one_history_entry(
    workspace, owner, screen, live_server
):
    warm_up()
    entry = printed_entry(workspace, owner, size=5, difficulty="hard")
    open_as(owner, screen, live_server, reverse("shelf:puzzle", args=[entry.edition_id, 1]))
    entries, picture = screen.evaluate("history.length"), screen.locator(".stage-picture")
    assert is_on_screen(screen.locator("#step-on"))
    spot = middle(screen.locator("#step-on"))
    for step in range(1, screen.locator(".step-list li").count() + 1):
        press_at(screen, *spot)
        expect(screen.locator("#step-place")).to_contain_text(f"Step {step} of")
        settle(screen)
        assert middle(screen.locator("#step-on")) == pytest.approx(spot, abs=2)
        assert is_on_screen(picture) and is_on_screen(screen.locator("#step-sentence"))
    expect(screen.get_by_role("list", name="Key")).to_contain_text("Ruled out earlier")

    press(screen.locator("#step-20"))
    expect(screen.locator("#step-place")).to_contain_text("Step 20 of")
    settle(screen)
    assert is_on_screen(picture)
    screen.reload()
    expect(screen.locator("#step-place")).to_contain_text("Step 20 of")
    assert screen.evaluate("history.length") == entries


def test_answer_shows_the_answer(workspace, owner, screen, live_server):
    open_as(owner, screen, live_server, puzzle_path(printed_entry(workspace, owner, size=6)))
    press(screen.get_by_role("link", name="Answer"))
    answer = screen.get_by_role("img", name="Answer 1 of puzzle 1")
    expect(answer).to_be_visible()
    screen.wait_for_load_state()
    assert is_on_screen(answer)
    assert min(answer.bounding_box()[side] for side in ("width", "height")) > 250


def test_a_board_is_solved_by_mouse_and_keyboard_with_a_check_an_undo_and_a_reload(
    workspace, owner, page, live_server
):
    entry = printed_entry(workspace, owner, size=4, difficulty="basic")
    puzzle = entry.puzzle.load()
    tiling = puzzle.tilings[0]
    wrong = next(it for it in puzzle.board.shape.placements if it not in tiling)
    open_as(owner, page, live_server, puzzle_path(entry))

    cell(page, wrong[0]).drag_to(cell(page, wrong[1]))
    expect(page.locator(".tile-stack .ticked")).to_have_attribute(
        "data-tile", "{}-{}".format(*puzzle.board.tile_at(wrong))
    )
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#advice")).to_contain_text("One mark is wrong")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".tile-stack .ticked")).to_have_count(0)

    for first, second in tiling[:7]:
        cell(page, first).click()
        cell(page, second).click()
    page.reload()
    expect(page.locator(".tile-stack .ticked")).to_have_count(7)

    cell(page, (0, 0)).focus()
    at = (0, 0)
    for first, second in tiling[7:]:
        for axis, keys in enumerate([("ArrowUp", "ArrowDown"), ("ArrowLeft", "ArrowRight")]):
            for _ in range(abs(first[axis] - at[axis])):
                page.keyboard.press(keys[first[axis] > at[axis]])
        page.keyboard.press("Shift+ArrowRight" if first[0] == second[0] else "Shift+ArrowDown")
        at = second

    expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
    expect(page.locator(".tile-stack .ticked")).to_have_count(15)


def test_hints_alone_solve_a_hard_board_by_touch(workspace, owner, phone, live_server):
    warm_up()
    entry = printed_entry(workspace, owner, size=4, difficulty="hard", faces="shapes")
    first, second = entry.puzzle.load().tilings[0][0]
    open_as(owner, phone, live_server, puzzle_path(entry))

    lay(phone, (second, first))
    expect(phone.locator("#laid-count")).to_have_text("1 of 15 laid")
    cell(phone, second).tap()
    expect(phone.locator("#laid-count")).to_have_text("0 of 15 laid")

    phone.get_by_role("button", name="Rule out").tap()
    cell(phone, first).tap()
    cell(phone, second).tap()
    phone.get_by_role("button", name="Hint").tap()
    phone.get_by_role("button", name="Take back").tap()

    rules = set()
    for _ in range(100):
        if phone.locator("#advice-title").inner_text() == "Solved!":
            break
        phone.get_by_role("button", name="Hint").tap()
        expect(phone.locator("#apply")).to_be_visible()
        rules.add(phone.locator("#advice-title").inner_text())
        if phone.locator("#apply").inner_text() == "Show the domino":
            phone.locator("#apply").tap()
        phone.locator("#apply").tap()

    expect(phone.locator("#advice-title")).to_have_text("Solved!")
    assert {"Only one place", "Where to look"} <= rules
    assert phone.evaluate("document.documentElement.scrollWidth") == 320


def test_given_dominoes_stay_and_a_nudge_holds_its_domino_back(workspace, owner, page, live_server):
    entry = printed_entry(workspace, owner, size=4, difficulty="trivial", given=3)
    open_as(owner, page, live_server, puzzle_path(entry))
    expect(page.locator(".board .given")).to_have_count(3)
    expect(page.locator(".tile-stack .ticked")).to_have_count(3)
    press(cell(page, entry.puzzle.load().given[0][0]))
    expect_laid(page, 3)

    press(page.locator("#hint"))
    expect(page.locator("#advice-title")).to_have_text("Where to look")
    expect(page.locator(".board .proposed")).to_have_count(0)
    press(page.get_by_role("button", name="Show the domino"))
    expect(page.locator(".board .proposed")).to_have_count(1)
    press(page.get_by_role("button", name="Lay it"))
    expect_laid(page, 4)
    answer_the_question(page, "Start again")
    expect_laid(page, 3)
