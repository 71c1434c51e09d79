"""A publisher and a reviewer, each in a browser of their own, with a real worker."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from apps.pdfread.raster import page_image
from tests.books.making import small_book
from tests.cast import PASSWORD
from tests.support.site import Api

pytestmark = pytest.mark.slow

WORKER_MS = 120_000


def press(page, name):
    page.get_by_role("button", name=name).click()


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def invite_reviewer(site, page, reviewer):
    page.goto(site.url)
    page.get_by_label("Username").fill("publisher")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    page.locator("summary", has_text="Account and workspace").click()
    page.get_by_role("link", name="Members and settings").click()
    page.get_by_label("Review books before release").check()
    press(page, "Save settings")
    page.get_by_label("Role", exact=True).select_option("reviewer")
    press(page, "Make invitation link")

    reviewer.goto(page.locator("#invitation-link").input_value())
    reviewer.get_by_label("Username").fill("reviewer")
    reviewer.get_by_label("Password", exact=True).fill(PASSWORD)
    reviewer.get_by_label("Password again").fill(PASSWORD)
    press(reviewer, "Create my account and join")


def open_from_queue(reviewer):
    reviewer.get_by_role("navigation", name="Main").get_by_role("link", name="Review").click()
    reviewer.get_by_role("link", name="Under Review").click()


def test_a_book_is_sent_back_has_one_puzzle_replaced_and_is_then_approved(site, page, browser):
    api = Api(site, site.adduser("publisher", password=PASSWORD))
    book_id = api.start(small_book(title="Under Review"))
    assert api.wait(book_id)["state"] == "ready"
    before = [json.loads(line) for line in api.file(book_id, "puzzles.jsonl").splitlines()]
    reviewer = browser.new_page()
    invite_reviewer(site, page, reviewer)

    page.goto(f"{site.url}/books/{book_id}/")
    press(page, "Submit for review")

    open_from_queue(reviewer)
    reviewer.get_by_label("Note for the publisher").fill("One to swap.")
    reviewer.keyboard.press("Tab")
    reviewer.keyboard.press("ArrowRight")
    expect(reviewer.get_by_alt_text("Page 2", exact=True)).to_be_visible()
    reviewer.get_by_label("Page", exact=True).fill(str(before[2]["page"]))
    reviewer.keyboard.press("Enter")
    press(reviewer, "Mark to replace : puzzle 3")
    expect(reviewer.get_by_role("button", name="Approve")).to_have_count(0)
    reviewer.get_by_label("Comment on").select_option("puzzle-3")
    reviewer.get_by_label("Comment", exact=True).fill("Too like its neighbor.")
    press(reviewer, "Add comment")
    expect(reviewer.get_by_label("Comment", exact=True)).to_be_empty()
    expect(reviewer.get_by_label("Note for the publisher")).to_have_value("One to swap.")
    press(reviewer, "Ask for changes")
    expect(reviewer.get_by_text("Nothing is waiting")).to_be_visible()

    page.reload()
    page.get_by_role("link", name="Notifications").click()
    press(page, "reviewer asked for changes")
    expect(page.get_by_role("region", name="Comments")).to_contain_text("Too like its neighbor.")
    press(page, "Replace puzzle 3")
    page.get_by_role("button", name="Submit for review").click(timeout=WORKER_MS)

    open_from_queue(reviewer)
    expect(reviewer.get_by_text("1 new puzzle (no. 3); the same settings.")).to_be_visible()
    screen = reviewer.url
    proof_name, proof = downloaded(reviewer, "Proof PDF")
    press(reviewer, "Approve")
    expect(reviewer.get_by_text("is approved")).to_be_visible()
    reviewer.close()

    page.goto(screen)
    name, interior = downloaded(page, "Interior PDF")
    after = [json.loads(line) for line in api.file(book_id, "puzzles.jsonl").splitlines()]
    assert [new["number"] for old, new in zip(before, after, strict=True) if old != new] == [3]
    stem = "under-review-paperback-6x9-edition-2"
    assert (proof_name, name) == (f"{stem}-proof-interior.pdf", f"{stem}-interior.pdf")
    assert page_image(proof, 1, 30) != page_image(interior, 1, 30)
