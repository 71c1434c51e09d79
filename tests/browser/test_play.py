"""Both games, played in Chromium by mouse, touch and keyboard."""

from random import Random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.dominosa.compiled.warm import warm_up
from apps.play import matches
from apps.solitaire.deal import tile_of
from apps.solitaire.game import Game
from apps.solitaire.solver import solve
from tests.cast import client_for
from tests.play.printing import printed_entry

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def open_as(user, page, live_server, path):
    cookies = client_for(user).cookies.items()
    page.context.add_cookies(
        [{"name": name, "value": it.value, "url": live_server.url} for name, it in cookies]
    )
    page.goto(live_server.url + path)


def puzzle_path(entry):
    return reverse("play:puzzle", args=[entry.edition_id, entry.number])


@pytest.fixture
def phone(browser):
    context = browser.new_context(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    )
    yield context.new_page()
    context.close()


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(matches, "CHANCE", Random(4))


def by_keyboard(locator):
    page = locator.page
    for _ in range(30):
        if locator.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("ArrowRight")
    raise AssertionError("The arrow keys never reach it.")


def play(page, game, line, press):
    """Follow a line on the page, in step with the rules. Gives the game as it then stands."""

    def wait_for(game):
        position = page.locator("#game:not(.htmx-settling, .htmx-added) [name=position]")
        expect(position).to_have_value(f"1.{game.laid}.{game.drawn}")

    for move in line:
        while not game.moves:
            press(page.locator("#draw"))
            wait_for(game := game.draw())
        low, high = tile_of(move)
        press(page.locator(f'[data-tile="{low}-{high}"]'))
        if low != high and move[::-1] in game.moves:
            press(page.locator(f'.end[data-face="{move[0]}"]'))
        wait_for(game := game.lay(move))
    return game


def dealt_game(user):
    return matches.scorecard(user.matches.latest("id")).games[0]


def test_a_winnable_deal_is_played_to_a_win_by_mouse_with_a_reload_halfway(
    owner, page, live_server
):
    open_as(owner, page, live_server, reverse("play:solitaire"))
    page.get_by_role("button", name="Deal").click()
    page.get_by_role("button", name="Draw").click()
    game = dealt_game(owner)
    assert game.moves
    expect(page.locator("#prompt")).to_contain_text("You may draw only when no tile fits")

    line = solve(game.deal).line
    game = play(page, game, line[:13], lambda it: it.click())
    page.reload()
    expect(page.locator(".chain .domino")).to_have_count(14)
    play(page, game, line[13:], lambda it: it.click())

    expect(page.locator("#prompt")).to_contain_text("You won!")
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".chain .domino")).to_have_count(1)
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("row", name="Standard")).to_contain_text("1 of 1")


def test_a_reviewer_wins_a_printed_branching_deal_by_keyboard(
    workspace, owner, reviewer, page, live_server
):
    entry = printed_entry(workspace, owner, kind="domino-solitaire", variant="branching")
    challenge = entry.puzzle.load()
    open_as(reviewer, page, live_server, puzzle_path(entry))
    page.get_by_role("button", name="Play this deal").click()
    page.wait_for_url("**/solitaire/*/")

    play(page, Game.start(challenge.deal), challenge.line, by_keyboard)

    expect(page.locator("#prompt")).to_contain_text("You won!")


def test_a_game_lost_by_touch_shows_the_line_that_would_have_won(owner, phone, live_server):
    open_as(owner, phone, live_server, reverse("play:solitaire"))
    phone.get_by_label("Draw Five").check()
    phone.get_by_role("button", name="Deal").tap()
    phone.wait_for_url("**/solitaire/*/")
    game = dealt_game(owner)
    while not (ahead := game.draw_to_fit()).over:
        move = min(ahead.moves, key=lambda move: move[0] == move[1])
        game = play(phone, game, [move], lambda it: it.tap())
    while not game.over:
        phone.locator("#draw").tap()
        game = game.draw()
        expect(phone.locator("[name=position]")).to_have_value(f"1.{game.laid}.{game.drawn}")
    assert game.blocked
    assert phone.evaluate("document.documentElement.scrollWidth") == 390

    phone.get_by_role("link", name="Could it have been won?").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("A line that would have won")
    expect(phone.locator(".chain .domino")).to_have_count(28)
    phone.get_by_role("button", name="Move 3:").tap()
    expect(phone.locator(".chain .domino")).to_have_count(4)


def cell(page, place):
    return page.locator(f'[data-cell="{place[0]},{place[1]}"]')


def drag_a_finger(page, *places):
    screen = page.context.new_cdp_session(page)
    for kind, place in zip(("touchStart", "touchMove"), places, strict=True):
        box = cell(page, place).bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [middle]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_ambiguous_board_counts_the_tilings_found(workspace, owner, page, live_server):
    entry = printed_entry(workspace, owner, size=2, difficulty="ambiguous", max_solutions=2)
    open_as(owner, page, live_server, puzzle_path(entry))
    titles = ["Tiling 1 of 2 found", "Solved!"]
    for tiling, title in zip(entry.puzzle.load().tilings, titles, strict=True):
        page.get_by_role("button", name="Start again").click()
        for first, second in tiling:
            cell(page, first).drag_to(cell(page, second))
        expect(page.locator("#advice-title")).to_have_text(title)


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

    drag_a_finger(phone, first, second)
    expect(phone.locator("#laid-count")).to_have_text("1 of 15 laid")
    cell(phone, first).tap()
    expect(phone.locator("#laid-count")).to_have_text("0 of 15 laid")

    phone.get_by_role("button", name="Rule out").tap()
    cell(phone, first).tap()
    cell(phone, second).tap()
    phone.get_by_role("button", name="Hint").tap()
    phone.get_by_role("button", name="Take back").tap()

    rules = set()
    while phone.locator("#advice-title").inner_text() != "Solved!":
        phone.get_by_role("button", name="Hint").tap()
        expect(phone.locator("#apply")).to_be_visible()
        rules.add(phone.locator("#advice-title").inner_text())
        phone.locator("#apply").tap()

    assert {"Only place", "Group"} <= rules
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
