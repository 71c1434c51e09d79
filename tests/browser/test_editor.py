"""The editor's script: what it shows beside a field, and what it never loses."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.publisher import (
    download,
    open_tab,
    section,
    sign_in,
    start_from_scratch,
    wait_until_saved,
)
from tests.projects.drawing import picture_bytes

pytestmark = pytest.mark.slow
NUMBERS = itertools.count()


@pytest.fixture
def editor(page, shared_site):
    sign_in(page, shared_site, f"editor{next(NUMBERS)}")
    start_from_scratch(page, shared_site)
    return page


def test_refusals_sit_beside_their_fields_and_buttons_can_be_undone(editor):
    open_tab(editor, "Puzzles")
    count = section(editor, 1).get_by_label("Puzzles", exact=True)
    count.fill("lots")
    expect(count).to_have_attribute("aria-invalid", "true")
    expect(section(editor, 1).locator(".problem")).to_contain_text("not a whole number")
    editor.reload()
    expect(count).to_have_value("lots")

    count.fill("1")
    editor.locator("#draft .problem [data-action=fix]").click()
    expect(editor.locator("#page-count")).to_have_text("24")
    expect(editor.locator(".problem")).to_have_count(0)

    editor.get_by_role("button", name="Set the counts").click()
    expect(editor.locator("#page-count")).to_have_text("110")
    fitted = count.input_value()
    editor.get_by_role("button", name="Remove section 1").click()
    expect(section(editor, 1)).to_have_count(0)
    editor.get_by_role("button", name="Undo").click()
    expect(count).to_have_value(fitted)

    editor.locator(".editor-head").get_by_text("More").click()
    assert f"count = {fitted}".encode() in download(editor, "Export as a book file")


def test_typing_survives_a_second_tab_and_a_lost_connection(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    other.get_by_label("Author", exact=True).fill("The other tab")
    wait_until_saved(other)

    author = editor.get_by_label("Author", exact=True)
    author.fill("This tab")
    expect(editor.get_by_text("changed in another tab")).to_be_visible()
    other.reload()
    expect(other.get_by_label("Author", exact=True)).to_have_value("The other tab")
    editor.get_by_role("button", name="Keep mine instead").click()
    wait_until_saved(editor)

    editor.context.set_offline(True)
    author.fill("This tab, offline")
    expect(editor.get_by_text("Your changes are not saved.")).to_be_visible()
    editor.context.set_offline(False)
    wait_until_saved(editor)

    other.get_by_label("Subtitle").fill("Too late")
    other.get_by_role("button", name="Load the other version").click()
    expect(other.get_by_label("Author", exact=True)).to_have_value("This tab, offline")
    expect(other.get_by_label("Subtitle")).to_have_value("")


def test_the_editor_fits_a_phone_and_deleting_a_pack_asks_first(editor, shared_site):
    editor.set_viewport_size({"width": 360, "height": 740})
    for name in ("Book", "Puzzles", "Pages", "Cover", "Selling"):
        open_tab(editor, name)
        assert editor.evaluate("document.documentElement.scrollWidth") == 360

    editor.get_by_role("link", name="Face packs").first.click()
    picture = {"name": "kite.png", "mimeType": "image/png", "buffer": picture_bytes("kite")}
    editor.set_input_files("[name=pictures]", picture)
    editor.get_by_role("button", name="Delete").click()
    editor.get_by_role("button", name="Cancel").click()
    editor.reload()
    editor.get_by_role("button", name="Delete").click()
    editor.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(editor.get_by_text("No face packs yet")).to_be_visible()
