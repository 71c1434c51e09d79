import pytest
from django.urls import reverse

from apps.books.models import Book
from apps.press.manuscripts import manuscript_of
from apps.press.rules import check_book
from apps.projects.packs import create_pack
from tests.cast import client_for
from tests.studio.editor.editing import SMALL, Tab, open_editor

NEW = SMALL | {"format": 2}


def test_an_old_book_shows_its_real_values_and_keeps_them_through_every_save(owner, workspace):
    tab = open_editor(owner)
    shown = [tab.fields[name][0] for name in ("sections.0.pace", "print.grid", "matter.tactics_at")]
    assert shown == ["cold", "solid", "front"]
    tab.save({"author": "A. Press"}, action="add", argument="domino-logic")
    tab.post("studio:save_preset", name="Old")
    for settings in (tab.book.settings, workspace.presets.get().settings):
        spec = check_book(settings)
        assert (spec.format, spec.print.grid, spec.sections[1].pace) == (1, "solid", "cold")


@pytest.mark.parametrize(("book", "pace"), [(SMALL, "paced"), (NEW, "cold")])
def test_either_format_can_take_the_others_default_for_one_setting(owner, book, pace):
    tab = open_editor(owner, book)
    tab.save({"sections.0.pace": pace})
    spec = check_book(tab.book.settings)
    assert (spec.format, spec.sections[0].pace) == (book.get("format", 1), pace)


@pytest.mark.parametrize("labels", [None, True, False])
def test_a_new_books_labels_are_automatic_on_or_off(owner, labels):
    tab = open_editor(owner, NEW | {"sections": [{"count": 24, "labels": labels}]})
    tab.save()
    assert check_book(tab.book.settings).sections[0].labels is labels


def test_the_offer_of_new_defaults_says_what_changes_and_keeps_what_was_chosen(owner):
    tab = open_editor(owner, SMALL | {"print": {"grid": "none"}})
    for said in ("“Basic” is printed as “Medium”", "from “Cold” to “Paced”", "with new puzzles"):
        assert said in tab.html
    assert "to “Dashed”" not in tab.html
    reply = tab.press("upgrade")
    tab.save()
    spec = check_book(tab.book.settings)
    assert (spec.format, spec.sections[0].pace, spec.print.grid) == (2, "paced", "none")
    assert "Use the new defaults" not in reply["form"]


@pytest.mark.parametrize(
    ("section", "said"),
    [
        ({"boards": "0120/0211/1022"}, "The puzzles stay the same"),
        ({"difficulty": "trivial", "count": 2}, "The puzzles stay the same"),
        ({"difficulty": "hard", "count": 2}, "get new puzzles"),
        ({"kind": "domino-solitaire", "count": 2}, "get new puzzles"),
    ],
)
def test_the_offer_is_right_about_whether_the_puzzles_change(owner, section, said):
    tab = open_editor(owner, SMALL | {"sections": [section]})
    before = manuscript_of(check_book(tab.book.settings)).recipes[0].key
    tab.press("upgrade")
    after = manuscript_of(check_book(tab.book.settings)).recipes[0].key
    assert said in tab.html and (before == after) == ("same" in said)


def test_new_books_are_of_the_new_format_and_list_both_names_of_a_level(owner, workspace):
    pack = create_pack(workspace, "Empty", [], owner)
    for posted in ({"blank": ""}, {"pack": pack.pk}):
        client_for(owner).post(reverse("studio:new"), posted)
        tab = Tab(owner, Book.objects.latest("id"))
        tab.save()
        assert tab.book.settings["format"] == 2
    assert ">Medium (Basic)<" in tab.html and ">Hard<" in tab.html


def test_the_preview_turns_to_the_page_that_shows_each_new_setting(owner):
    tab = open_editor(owner, NEW | {"answers": {"hints": True}})
    plan = tab.preview().context["preview"].plan
    for at, page in [
        ("sections.0.given", plan.places[0].page),
        ("sections.0.given_last", plan.places[-1].page),
        ("answers.hint_style", plan.pages_of("hints")[0]),
        ("matter.tactics_at", plan.pages_of("tactics")[0]),
    ]:
        assert page in tab.preview(at).context["preview"].numbers
