"""Domino Solitaire, played in Chromium by mouse, touch and keyboard."""

from random import Random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.play.domino_solitaire import matches
from apps.solitaire.deal import tile_of
from apps.solitaire.game import Game
from apps.solitaire.solver import solve
from apps.solitaire.variants import Variant
from tests.browser.playing import (
    BETWEEN_CLICKS_MS,
    is_on_screen,
    open_as,
    press,
    puzzle_path,
    settle,
)
from tests.play.printing import printed_entry

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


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


def play(page, game, line, use):
    """Follow a line on the page, in step with the rules. Gives the game as it then stands."""

    def wait_for(game):
        position = page.locator("#game:not(.htmx-settling, .htmx-added) [name=position]")
        expect(position).to_have_value(f"1.{game.laid}.{game.drawn}")

    for move in line:
        while not game.moves:
            use(page.locator("#draw"))
            wait_for(game := game.draw())
        low, high = tile_of(move)
        if use is not by_keyboard:
            page.wait_for_timeout(BETWEEN_CLICKS_MS)
        use(page.locator(f'[data-tile="{low}-{high}"]'))
        if low != high and move[::-1] in game.moves:
            use(page.locator(f'.end[data-face="{move[0]}"]'))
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
    game = play(page, game, line[:13], press)
    page.reload()
    expect(page.locator(".chain .domino")).to_have_count(14)
    play(page, game, line[13:], press)

    expect(page.locator("#prompt")).to_contain_text("You won!")
    page.wait_for_timeout(BETWEEN_CLICKS_MS)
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
        game = play(phone, game, [move], press)
    while not game.over:
        phone.locator("#draw").tap()
        game = game.draw()
        expect(phone.locator("[name=position]")).to_have_value(f"1.{game.laid}.{game.drawn}")
    assert game.blocked
    assert phone.evaluate("document.documentElement.scrollWidth") == 320

    phone.wait_for_timeout(BETWEEN_CLICKS_MS)
    phone.get_by_role("link", name="Could it have been won?").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("A line that would have won")
    expect(phone.locator(".chain .domino")).to_have_count(28)
    phone.get_by_role("link", name="Move 3:").tap()
    expect(phone.locator(".chain .domino")).to_have_count(3)


def open_game(user, page, live_server, variant=Variant.STANDARD):
    match = matches.start_match(user, variant, 1, True)
    open_as(user, page, live_server, reverse("play:match", args=[match.pk]))
    return dealt_game(user)


def open_with_a_choice(user, page, live_server):
    """A game in which a tile fits both ends. Gives the game, and the tile's second move."""
    while True:
        match = matches.start_match(user, Variant.STANDARD, 1, True)
        game = dealt_game(user)
        while not game.over:
            if both := [it for it in game.moves if it[0] > it[1] and it[::-1] in game.moves]:
                match.rounds.update(line=game.line, drawn=game.drawn)
                open_as(user, page, live_server, reverse("play:match", args=[match.pk]))
                return game, both[0]
            game = game.lay(game.moves[0]).draw_to_fit()


# The second half of a double click, 200 ms after the first by its time stamp. It is delivered once
# the hand has changed, and to a tile that fits, so that neither a busy computer nor luck is a help.
SECOND_CLICK = """() => addEventListener("click", ({ clientX, clientY, timeStamp }) => {
  const place = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
  const second = new MouseEvent("click", place);
  Object.defineProperty(second, "timeStamp", { value: timeStamp + 200 });
  const deliver = () => document.querySelector(".held.fits").dispatchEvent(second);
  document.addEventListener("htmx:afterSettle", deliver, { once: true });
}, { once: true, capture: true })"""


def lone_moves(game):
    """The moves of tiles that fit one way only, which a single click lays."""
    return [it for it in game.moves if it[0] == it[1] or it[::-1] not in game.moves]


def test_a_double_click_lays_one_tile(owner, screen, live_server):
    for _ in range(40):
        match = matches.start_match(owner, Variant.STANDARD, 1, True)
        game = dealt_game(owner)
        ahead = [game.lay(move) for move in lone_moves(game)]
        if tempting := [it for it in ahead if it.moves and lone_moves(it) == it.moves]:
            break
    [move] = tempting[0].line
    open_as(owner, screen, live_server, reverse("play:match", args=[match.pk]))
    screen.evaluate(SECOND_CLICK)
    press(screen.locator('[data-tile="{}-{}"]'.format(*tile_of(move))))
    expect(screen.locator(".chain .domino")).not_to_have_count(1)
    screen.wait_for_timeout(BETWEEN_CLICKS_MS)
    settle(screen)
    assert dealt_game(owner).line == (move,)


def test_a_held_enter_lays_one_tile(owner, page, live_server):
    game, move = open_with_a_choice(owner, page, live_server)
    page.locator('[data-tile="{}-{}"]'.format(*tile_of(move))).press("Enter")
    for _ in range(8):
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")
    after = dealt_game(owner)
    assert (after.laid, after.drawn) == (game.laid + 1, game.drawn)


@pytest.mark.parametrize("end_first", [False, True])
def test_a_ringed_end_takes_a_click_before_or_after_its_tile(owner, screen, live_server, end_first):
    game, move = open_with_a_choice(owner, screen, live_server)
    halves = ['[data-tile="{}-{}"]'.format(*tile_of(move)), f'.open[data-face="{move[0]}"]']
    for half in reversed(halves) if end_first else halves:
        press(screen.locator(half).first)
    expect(screen.locator(".chain .domino")).to_have_count(game.laid + 1)
    assert dealt_game(owner).line[-1] == move


def test_the_whole_hand_and_the_table_are_on_the_screen(owner, screen, live_server):
    open_game(owner, screen, live_server, max(Variant, key=lambda it: it.rules.size))
    assert all(map(is_on_screen, screen.locator(".chain, .ends .end, .held").all()))


def test_a_challenges_answer_is_legible_and_stays_in_view(workspace, owner, screen, live_server):
    entry = printed_entry(workspace, owner, kind="domino-solitaire")
    open_as(owner, screen, live_server, puzzle_path(entry))
    press(screen.get_by_role("link", name="Answer"))
    expect(screen.locator(".chain text")).to_have_text([str(it) for it in range(1, 29)])
    screen.wait_for_load_state()
    assert is_on_screen(screen.locator(".chain"))
    assert screen.locator(".chain text").first.bounding_box()["height"] >= 14

    press(screen.get_by_role("link", name="Move 27:"))
    expect(screen.locator(".chain text")).to_have_count(27)
    settle(screen)
    assert is_on_screen(screen.locator(".chain"))
