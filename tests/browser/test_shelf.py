"""The shelf's forms in a browser. The jobs run in the test, so that a book can be caught midway."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.accounts.models import Workspace
from apps.books.models import Book, Puzzle
from apps.books.services import drafts, runs
from apps.figures.pictures.reading import read_pictures
from apps.projects import packs
from apps.projects.services import archive_project, save_preset
from tests.books.making import finish, finished_book, leaflet, started_book, type_in_draft
from tests.browser.playing import open_as
from tests.press.pictures import picture_files
from tests.support.jobs import run_jobs

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(page, live_server, owner):
    return lambda path: open_as(owner, page, live_server, path)


def choose(page, name):
    page.locator("main").get_by_text("More", exact=True).click()
    page.locator(".menu-items").get_by_text(name).click()


def press(page, name):
    page.get_by_role("button", name=name).click()


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text)


def test_a_series_shows_its_titles_and_leaves_drafts_and_published_volumes_alone(
    page, visit, workspace, owner
):
    book = finished_book(workspace, owner, title="Puzzle Book 100 Easy Puzzles Vol.1")
    type_in_draft(book, owner, {"sections.0.difficulty": "hard"})
    visit(book.get_absolute_url())
    choose(page, "Make a series")
    sees(page, "changes in the editor that were never made")
    page.get_by_label("Subtitle of volume 2").fill("For the train")
    page.get_by_label("Volumes in all").fill("")
    sees(page, "Choose from 2 to")
    page.get_by_label("Volumes in all").fill("4")
    fourth = page.get_by_label("Title of volume 4", exact=True)
    expect(fourth).to_have_value("Puzzle Book 100 Easy Puzzles Vol.4")
    expect(page.get_by_label("Subtitle of volume 2")).to_have_value("For the train")
    page.get_by_label("Volumes in all").fill("2")
    expect(fourth).to_have_count(0)
    press(page, "Make the volumes")
    sees(page, "0 of 2 volumes ready")

    first, second = map(finish, Book.objects.order_by("pk"))
    assert (second.edition.spec["subtitle"], first.edition.spec["subtitle"]) == (
        "For the train",
        "",
    )
    assert first.edition.spec["sections"][0]["difficulty"] == "basic"
    drafts.mark_published(first, True, owner)
    runs.start_book(type_in_draft(second, owner, {"author": "Another Press"}), owner)
    visit(finish(second).get_absolute_url())
    page.get_by_role("link", name="Copy to the series").click()
    page.get_by_label("Puzzle Book 100 Easy Puzzles Vol.1").check()
    press(page, "Copy and make the editions")
    sees(page, "1 of 2 volumes ready")
    spec = finish(first).edition.spec
    assert (spec["author"], spec["sections"][0]["difficulty"]) == ("Another Press", "basic")


def test_a_large_print_reissue_is_previewed_with_changes_that_work(page, visit, workspace, owner):
    section = {"size": 6, "difficulty": "trivial", "count": 72, "per_page": 4}
    book = finished_book(
        workspace, owner, print={"trim": "8.5x11"}, sections=[section], listing={"price_us": "5.99"}
    )
    visit(book.get_absolute_url())
    choose(page, "Reissue in another format or language")
    page.get_by_label("Large print").check()
    sees(page, "Section 1: Set “Puzzles a page” to")
    page.locator("[name=target]").select_option("kdp-hardcover")
    sees(page, "Use the suggested US price")
    expect(page.locator("#outcome img").first).to_be_visible()
    press(page, "Reissue with these changes")
    page.wait_for_url(re.compile(r"/books/\d+/$"))
    run_jobs()

    sees(page, "hardcover, large print")
    with page.expect_download() as download:
        page.get_by_role("link", name="Everything").click()
    assert download.value.suggested_filename == "small-book-hardcover-8.25x11-large-print.zip"


def test_a_book_is_reissued_in_german_with_the_workspaces_imprint(page, visit, workspace, owner):
    book = finished_book(workspace, owner)
    visit(reverse("studio:languages", args=[workspace.pk]))
    page.get_by_label("Postal address").fill("1 Sample St")
    press(page, "Save imprint")
    sees(page, "The imprint is saved")
    visit(book.get_absolute_url())
    choose(page, "Reissue in another format or language")
    page.get_by_label("Language").select_option("German")
    press(page, "Change language")
    page.get_by_label("Title", exact=True).fill("Kleines Buch")
    press(page, "Reissue")
    page.wait_for_url(re.compile(r"/books/\d+/$"))

    spec = finish(Book.objects.get(title="Kleines Buch")).edition.book_spec
    assert (spec.language, spec.matter.imprint) == ("de", "1 Sample St")


def test_a_canceled_change_warns_of_a_newer_draft_and_can_be_dropped(page, visit, workspace, owner):
    book = finished_book(workspace, owner, **leaflet())
    visit(book.get_absolute_url())
    choose(page, "Mark as published")
    sees(page, "Marked as published")
    runs.start_book(type_in_draft(book, owner, {"author": "Wrnog"}), owner)
    page.reload()
    press(page, "Cancel")
    sees(page, "A change was canceled")
    type_in_draft(book, owner, {"author": "Right", "title": "Never Made"})
    press(page, "Resume")
    sees(page, "Not resumed")
    press(page, "Drop the change")
    press(page, "Drop it")

    sees(page, "The change is dropped")
    expect(page.locator("h1")).to_have_text("Small Book")
    expect(page.locator(".page-head .badge")).to_have_text(["Published"])


def test_deleting_says_what_goes_with_it(page, visit, workspace, owner, teammate):
    pack = packs.create_pack(workspace, "Marks", read_pictures(picture_files(2)), owner)
    save_preset(workspace, "House", leaflet({"faces": "images", "images": str(pack.pk)}), owner)
    visit(reverse("studio:pack", args=[pack.pk]))
    page.get_by_role("button", name="Remove").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("It is used by the preset “House”")

    book = finished_book(workspace, owner, **leaflet())
    archive_project(book.project, owner)
    visit(book.get_absolute_url())
    choose(page, "Restore, with its project")
    sees(page, "and so is its project")
    started_book(workspace, owner, **leaflet(title="Unfinished"))
    visit(reverse("studio:projects", args=[workspace.pk]))
    page.get_by_label("More for My books").click()
    page.get_by_role("link", name="Delete").click()
    page.get_by_label("Small Book").check()
    press(page, "Delete the project")
    sees(page, "“My books” is deleted")
    assert Puzzle.objects.count() == 4

    finished_book(workspace, owner, **leaflet())
    visit(reverse("accounts:workspace", args=[workspace.pk]))
    page.get_by_role("link", name="Delete…").click()
    page.get_by_label("type the name").fill("boneyard press")
    press(page, "Delete the workspace")
    sees(page, "Your shelf is empty")
    assert not Workspace.objects.filter(pk=workspace.pk).exists()
