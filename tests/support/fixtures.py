"""Fixtures for tests that drive a real server or a real browser."""

import pytest

from tests.support.programs import require
from tests.support.site import Site

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "Google Chrome")
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def site(tmp_path):
    """`serve` with a real worker, and no user yet."""
    with Site(tmp_path / "site") as started:
        yield started.serve("--jobs", 1)


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as started:
        yield started.serve("--jobs", 1)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    executable = require(*CHROMIUM_NAMES)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A tab that fails the test on a script error or a breach of the content security policy."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(60_000)
    tab = context.new_page()
    problems = []

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    tab.on("console", note)
    tab.on("pageerror", lambda error: problems.append(str(error)))
    yield tab
    context.close()
    assert not problems
