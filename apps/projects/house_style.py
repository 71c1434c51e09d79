"""What a workspace puts in each of its books: its imprint, and its own wording of a language."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from apps import limits
from apps.accounts.access import Permission, require
from apps.accounts.models import User, Workspace
from apps.press.rules import check_book
from apps.press.translations import check_translation
from apps.projects.models import Imprint, Translation
from apps.projects.services import check_room
from apps.refusal import Refusal
from apps.wording.languages import LANGUAGES, language_for
from apps.wording.own import language_of_file, own_sentences, po_text


def languages_of(workspace: Workspace) -> dict[str, str]:
    """The names of ours, and then of those that it has added, by code."""
    codes = [*LANGUAGES, *workspace.translations.values_list("language", flat=True)]
    return {code: language_for(code).name for code in codes}


def save_imprint(workspace: Workspace, name: str, address: str, email: str, user: User) -> None:
    require(user, workspace, Permission.PUBLISH)
    imprint = Imprint(workspace=workspace, name=name, address=address, email=email)
    check_book({"title": "Any", "sections": [{"count": 1}], "matter": {"imprint": str(imprint)}})
    imprint.save()


def remove_imprint(imprint: Imprint, user: User) -> None:
    require(user, imprint.workspace, Permission.PUBLISH)
    imprint.delete()


@transaction.atomic
def save_translation(workspace: Workspace, text: str, user: User) -> Translation:
    """Only what differs from our wording is kept, so that the rest follows later releases."""
    require(user, workspace, Permission.PUBLISH)
    language, kept = _to_keep(text)
    Workspace.objects.select_for_update(no_key=True).get(pk=workspace.pk)
    others = workspace.translations.exclude(language=language)
    check_room(others, limits.TRANSLATIONS_PER_WORKSPACE, "translations")
    return workspace.translations.update_or_create(language=language, defaults={"text": kept})[0]


def remove_translation(workspace: Workspace, language: str, user: User) -> None:
    require(user, workspace, Permission.PUBLISH)
    workspace.translations.filter(language=language).delete()


def adopt_translation(workspace: Workspace, data: Mapping[str, Any], user: User) -> dict[str, Any]:
    """A book file's own wording becomes the workspace's, unless that would replace one."""
    settings = dict(data)
    if text := settings.pop("translation", ""):
        language, kept = _to_keep(str(text))
        if workspace.translations.filter(language=language).exclude(text=kept).exists():
            raise Refusal(
                f"This book brings its own {language_for(language).name} wording, and the "
                "workspace has another. Remove that one under Languages, or take the translation "
                "out of the book file."
            )
        save_translation(workspace, kept, user)
    return settings


def _to_keep(text: str) -> tuple[str, str]:
    language = language_of_file(text)
    check_translation(language, text)
    sentences = own_sentences(language, text)
    if not sentences:
        problem = "changes nothing" if language in LANGUAGES else "has no finished sentence"
        raise Refusal(f"This file {problem}. Save your work in the translation tool first.")
    return language, po_text(language, sentences)
