"""Opening a play page at a desk or on a phone, and asking what is on its screen."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.cast import client_for

# Longer than the pause within a double click.
BETWEEN_CLICKS_MS = 550
SCREENS = {"desk": (1280, 720), "phone": (320, 568)}


def new_tab(browser, name):
    width, height = SCREENS[name]
    touch = name != "desk"
    context = browser.new_context(
        viewport={"width": width, "height": height}, has_touch=touch, is_mobile=touch
    )
    context.set_default_timeout(20_000)
    tab, errors = context.new_page(), []
    tab.on("pageerror", errors.append)
    yield tab
    context.close()
    assert not errors


@pytest.fixture
def phone(browser):
    yield from new_tab(browser, "phone")


@pytest.fixture(params=SCREENS)
def screen(browser, request):
    yield from new_tab(browser, request.param)


def open_as(user, page, live_server, path):
    cookies = client_for(user).cookies.items()
    page.context.add_cookies(
        [{"name": name, "value": it.value, "url": live_server.url} for name, it in cookies]
    )
    page.goto(live_server.url + path)


def puzzle_path(entry):
    return reverse("play:puzzle", args=[entry.edition_id, entry.number])


def press_at(page, x, y):
    if page.evaluate("navigator.maxTouchPoints"):
        page.touchscreen.tap(x, y)
    else:
        page.mouse.click(x, y)


def press(locator):
    """By finger or by mouse, whichever the screen has."""
    if locator.page.evaluate("navigator.maxTouchPoints"):
        locator.tap()
    else:
        locator.click()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_on_screen(locator):
    locator.page.evaluate("document.fonts.ready.then(() => null)")
    box, size = locator.bounding_box(), locator.page.viewport_size
    across = box["x"] >= -1 and box["x"] + box["width"] <= size["width"] + 1
    return across and box["y"] >= -1 and box["y"] + box["height"] <= size["height"] + 1


def settle(page):
    expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
