"""The steps that a publisher takes in the browser, for tests to string together."""

from playwright.sync_api import expect

from tests.cast import PASSWORD

# Generous, because the first book also waits for the engine to be compiled.
BOOK_MS = 240_000
expect.set_options(timeout=60_000)


def sign_in(page, site, name):
    site.adduser(name, password=PASSWORD)
    page.goto(site.url)
    page.fill("[name=username]", name)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("navigation", name="Main")).to_be_visible()


def start_from_scratch(page, site):
    page.goto(f"{site.url}/books/new/")
    page.get_by_role("button", name="Start from scratch").click()
    expect(page.locator("#page-count")).to_be_visible()


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def section(page, number):
    return page.get_by_role("group", name=f"Section {number}", exact=True)


def fill_section(page, number, *, level, size, count):
    row = section(page, number)
    row.get_by_label("Level", exact=True).select_option(level.lower())
    row.get_by_label("Size").select_option(str(size))
    row.get_by_label("Puzzles", exact=True).fill(str(count))


def wait_until_saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def download(page, name):
    link = page.get_by_role("link", name=name).first
    expect(link).to_be_visible(timeout=BOOK_MS)
    with page.expect_download() as started:
        link.click()
    return started.value.path().read_bytes()
