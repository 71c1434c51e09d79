"""A second tab, a reload and an expired sign-in, as a browser meets them."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from apps.accounts import members
from apps.accounts.models import ApiToken, Invitation
from apps.accounts.workspaces import create_workspace
from apps.books.models import Book
from apps.review import decisions
from apps.review.models import Review
from tests.books.making import small_book
from tests.browser.playing import puzzle_path
from tests.cast import PASSWORD
from tests.review.editions import gated_edition, now

pytestmark = pytest.mark.slow


def press(page, name):
    page.get_by_role("button", name=name).click()


def sign_in(page, user):
    user.set_password(PASSWORD)
    user.save()
    page.get_by_label("Username or email").fill(user.email)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    page.wait_for_url(lambda url: "sign-in" not in url)


@pytest.fixture
def visit(page, live_server, owner):
    page.goto(live_server.url)
    sign_in(page, owner)
    return lambda path, tab=page: tab.goto(live_server.url + path)


@pytest.fixture
def waiting(live_server, workspace, teammate):
    edition = gated_edition(workspace, teammate, small_book())
    decisions.submit(edition, teammate)
    return now(edition)


@pytest.fixture
def comment_box(page, visit, waiting):
    """On the review screen, with a puzzle chosen that is not the first on its pages."""
    visit(f"/review/{waiting.pk}/?page={waiting.entries.get(number=3).page}")
    page.get_by_label("Comment on").select_option("puzzle-3")
    return page.get_by_label("Comment", exact=True)


def turn_to(page, number):
    page.get_by_label("Page", exact=True).fill(str(number))
    page.keyboard.press("Enter")
    expect(page.get_by_alt_text(f"Page {number}", exact=True)).to_be_visible()


def test_a_token_is_made_once_and_in_the_workspace_of_its_page(page, visit, workspace, owner):
    visit("/accounts/tokens/")
    visit(create_workspace(owner, "Other Press").get_absolute_url(), page.context.new_page())
    page.reload()
    page.get_by_label("What is it for?").fill("Nightly")
    press(page, "Make token")
    expect(page.get_by_text("Copy your token now")).to_be_visible()
    page.reload()

    page.get_by_text("Account and workspace").click(force=True)
    page.get_by_role("link", name="Members and settings").click()
    press(page, "Make invitation link")
    expect(page.locator("#invitation-link")).to_be_visible()
    page.reload()

    assert ApiToken.objects.get().workspace == Invitation.objects.get().workspace == workspace


def test_a_form_from_before_the_upgrade_asks_which_workspace(page, visit, workspace, owner):
    create_workspace(owner, "Other Press")
    visit("/accounts/tokens/")
    page.locator("main form").evaluate("form => form.action = '/accounts/tokens/'")
    page.get_by_label("What is it for?").fill("Nightly")
    press(page, "Make token")

    page.get_by_role("button", name="Other Press", exact=True).click()

    expect(page.get_by_text("Copy your token now")).to_be_visible()
    assert ApiToken.objects.values_list("name", "workspace__name").get() == (
        "Nightly",
        "Other Press",
    )


def test_settings_left_open_do_not_switch_review_off(page, visit, workspace, owner):
    visit(f"/workspaces/{workspace.pk}/")
    members.switch_review(owner, workspace, on=True)
    page.get_by_label("Name", exact=True).fill("Pip Press")
    press(page, "Save settings")
    expect(page.get_by_label("Review books before release")).to_be_checked()

    page.get_by_label("Review books before release").uncheck()
    press(page, "Save settings")
    press(page, "Switch review off")
    expect(page.get_by_label("Review books before release")).not_to_be_checked()


def test_a_comment_keeps_its_puzzle_while_the_reviewer_looks_elsewhere(page, comment_box, waiting):
    comment_box.fill("Too easy.")
    page.get_by_role("link", name="Answer on page").last.click()
    page.get_by_role("link", name="Puzzle on page").first.click()
    page.get_by_role("link", name="Steps").first.click()
    page.wait_for_url("**/puzzles/*/")
    page.go_back()
    turn_to(page, 1)
    press(page, "Add comment")
    expect(comment_box).to_be_empty()
    assert str(waiting.comments.get()) == "Puzzle 3: Too easy."

    page.get_by_role("link", name="Edit your comment").click()
    page.get_by_label("Comment on").select_option("puzzle-1")
    press(page, "Save comment")
    comment_box.fill("And the cover is dull.")
    page.get_by_label("Comment on").select_option("book")
    press(page, "Ask for changes")
    expect(page.get_by_text("is sent back")).to_be_visible()
    page.go_back()

    expect(comment_box).to_be_empty()
    assert [str(each) for each in waiting.comments.all()] == [
        "Puzzle 1: Too easy.",
        "The whole book: And the cover is dull.",
    ]


@pytest.mark.parametrize("button", ["Ask for changes", "Add comment", "Next"])
def test_what_was_typed_comes_back_after_an_expired_sign_in(
    page, comment_box, waiting, owner, button
):
    comment_box.fill("Too easy.")
    turn_to(page, 1)
    page.get_by_label("Note for the publisher").fill("One to swap.")
    page.context.clear_cookies()

    page.get_by_role("link" if button == "Next" else "button", name=button).click()
    expect(page.get_by_text("Your sign-in has expired")).to_be_visible()
    sign_in(page, owner)

    expect(page.get_by_text("What you typed is back")).to_be_visible()
    press(page, "Ask for changes")
    expect(page.get_by_text("is sent back")).to_be_visible()
    assert str(waiting.comments.get()) == "Puzzle 3: Too easy."
    assert Review.objects.get().reviewer_note == "One to swap."


def test_the_editor_keeps_its_draft_while_the_user_signs_in_beside_it(page, visit, owner):
    visit("/books/new/")
    press(page, "Start from scratch")
    expect(page.locator("#page-count")).to_be_visible(timeout=60_000)
    page.context.clear_cookies()
    page.locator("#draft [name=title]").fill("Typed meanwhile")

    with page.expect_popup() as opened:
        page.get_by_role("link", name="Sign in").click()
    sign_in(opened.value, owner)

    expect(page.locator("#saved")).to_have_text("Saved", timeout=20_000)
    assert Book.objects.get().settings["title"] == "Typed meanwhile"


def test_a_hint_after_an_expired_sign_in_leads_back_to_the_board(page, visit, waiting, owner):
    visit(puzzle_path(waiting.entries.first()))
    board = page.url
    page.context.clear_cookies()

    page.locator("#hint").click()
    sign_in(page, owner)

    assert page.url == board


def test_what_was_typed_is_for_the_same_user_only(page, visit, teammate):
    visit("/projects/")
    page.locator("form[method=post] [name=name]").fill("A secret line")
    Session.objects.all().delete()
    page.keyboard.press("Enter")

    sign_in(page, teammate)

    expect(page.get_by_text("that was not sent")).to_be_visible()
    expect(page.locator("form[method=post] [name=name]")).to_be_empty()


def test_text_whose_form_is_gone_is_shown_to_be_copied(page, visit, waiting, site_admin):
    page.context.clear_cookies()
    visit("/admin/review/review/")
    sign_in(page, site_admin)
    page.locator("[name=_selected_action]").check()
    page.locator("[name=action]").select_option("request_changes")
    press(page, "Go")
    page.get_by_label("What should change?").fill("Use cream paper.")
    Session.objects.all().delete()
    press(page, "Ask for changes")

    sign_in(page, site_admin)

    expect(page.get_by_label("What you typed")).to_have_value("Use cream paper.")
