"""A publisher adds a PDF, a text and a logo of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.publisher import open_tab, sign_in, start_from_scratch
from tests.press.ownfiles import drawing, from_a_design_program, worksheet

pytestmark = pytest.mark.slow


def test_a_pdf_is_uploaded_scaled_by_the_offer_and_shown_in_the_preview(page, shared_site):
    sign_in(page, shared_site, "ownpages")
    start_from_scratch(page, shared_site)
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": drawing((600, 300))}
    page.locator("[data-upload=logo]").set_input_files(logo)
    expect(page.locator("#logo")).to_have_value("logo.png")
    open_tab(page, "Pages")
    page.get_by_role("button", name="Add a PDF or a picture").click()
    first = page.get_by_role("group", name="Added page 1")
    mazes = from_a_design_program(worksheet(3, inset=8))
    first.locator("[type=file]").set_input_files(
        {"name": "mazes.pdf", "mimeType": "application/pdf", "buffer": mazes}
    )
    expect(first.locator(".problem")).to_contain_text("pages 1, 2, 3 of mazes.pdf", timeout=20_000)
    first.locator(".problem [data-action=fix]").click()
    expect(page.locator(".leaf img[alt$=added]").first).to_be_visible(timeout=20_000)
    expect(page.locator("#preview")).to_contain_text("because it has transparency")

    page.get_by_role("button", name="Add text").click()
    second = page.get_by_role("group", name="Added page 2")
    second.get_by_label("Text", exact=True).fill(
        "Dear reader,\n•\tOne\n•\tTwo\n| A | Day |\n|-|-|\n| 1 | Monday |"
    )
    second.get_by_label("Place").select_option("At the front")
    second.get_by_label("Page title").fill("Welcome")
    expect(page.locator("#jump")).to_contain_text("Welcome, page 4", timeout=20_000)
    expect(page.get_by_alt_text("Page 4: added")).to_be_visible()
    page.get_by_role("button", name="Remove added page 1").click()
    expect(second).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(first.get_by_label("File", exact=True)).to_have_value("mazes.pdf")


def test_a_ready_made_page_is_added_and_a_wrong_address_is_marked(page, shared_site):
    sign_in(page, shared_site, "readymade")
    start_from_scratch(page, shared_site)
    open_tab(page, "Pages")
    page.get_by_text("Ready-made pages", exact=True).click()
    page.get_by_role("button", name="Add: More in this series").click()
    added = page.get_by_role("group", name="Added page 1")
    added.get_by_label("QR code").fill("my shop")
    expect(added).to_contain_text("is not a web address", timeout=20_000)
    added.get_by_label("QR code").fill("example.com/books")
    expect(added).not_to_contain_text("is not a web address", timeout=20_000)
    expect(page.locator(".leaf img[alt$=added]").first).to_be_visible(timeout=20_000)
    expect(page.locator("#preview")).to_contain_text("shows no covers", timeout=20_000)
