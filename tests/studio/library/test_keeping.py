"""What a workspace keeps is limited, and there is a way to make room."""

import pytest
from django.core.files.storage import default_storage
from django.urls import reverse

from apps import limits
from apps.books.services.drafts import create_book, save_draft
from apps.figures.pictures.pack import Picture
from apps.projects import packs, services
from apps.projects.models import CoverPicture
from apps.refusal import Refusal
from tests.books.making import small_book
from tests.cast import client_for
from tests.projects.drawing import picture_bytes


def add_cover(workspace, name, owner):
    return packs.add_cover_picture(workspace, Picture.stored(name, picture_bytes("sail")), owner)


def add_draft(workspace, name, owner, **settings):
    return create_book(
        services.default_project(workspace, owner), small_book(title=name, **settings), owner
    )


@pytest.mark.parametrize(
    ("limit", "add"),
    [
        ("PROJECTS", services.create_project),
        ("PRESETS", lambda space, name, user: services.save_preset(space, name, {}, user)),
        ("PRESETS", lambda space, name, user: services.replace_preset(space, name, {}, user)),
        ("FACE_PACKS", lambda space, name, user: packs.create_pack(space, name, [], user)),
        ("COVER_PICTURES", add_cover),
        ("DRAFTS", add_draft),
    ],
)
def test_one_more_is_refused_until_another_is_deleted(workspace, monkeypatch, limit, add, owner):
    monkeypatch.setattr(limits, f"{limit}_PER_WORKSPACE", 2)
    first, _ = add(workspace, "one", owner), add(workspace, "two", owner)
    with pytest.raises(Refusal, match="at most 2"):
        add(workspace, "three", owner)
    first.delete()
    assert str(add(workspace, "three", owner)) == "three"


def test_a_copy_past_the_limit_is_refused_on_the_books_page(workspace, owner, monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS_PER_WORKSPACE", 1)
    url = reverse("studio:copy", args=[add_draft(workspace, "Only", owner).pk])
    assert "at most 1 drafts" in client_for(owner).post(url, follow=True).text


def test_a_cover_picture_is_deleted_with_its_file_once_no_book_uses_it(
    workspace, owner, django_capture_on_commit_callbacks
):
    picture, client = add_cover(workspace, "front.png", owner), client_for(owner)
    book = add_draft(workspace, "Mine", owner, cover={"picture": picture.pk})
    url = reverse("studio:delete_cover", args=[picture.pk])
    assert "is used by the draft “Mine”" in client.post(url, follow=True).text

    save_draft(book, small_book(), book.revision, owner)
    with django_capture_on_commit_callbacks(execute=True):
        client.post(url)

    assert not CoverPicture.objects.exists() and not default_storage.exists(picture.file.name)
