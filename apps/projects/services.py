"""Making, renaming and archiving projects, and saving presets. Each checks the user's role."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps import limits
from apps.accounts.access import Permission, require
from apps.accounts.models import User, Workspace
from apps.book.spec import language_of
from apps.digits import typed_number
from apps.projects.models import Preset, Project
from apps.refusal import Refusal
from apps.wording.catalog import load_wording
from apps.wording.volumes import unnumbered, written_volume

DEFAULT_PROJECT_NAME = "My books"
# These tell one book from another, so a book started from it does not inherit them.
_PARTICULARS = ("isbn", "seed", "volume", "year")


def clean_name(name: str, what: str) -> str:
    name = " ".join("".join(c for c in name if c.isprintable() or c.isspace()).split())
    if not name:
        raise Refusal(f"Give the {what} a name.", "name")
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(f"This is too long. Use at most {limits.NAME_LENGTH} characters.", "name")
    return name


def check_room(rows: QuerySet[Any], most: int, what: str) -> None:
    if rows.count() >= most:
        raise Refusal(
            f"A workspace keeps at most {most:,} {what}. Delete one that you do not need."
        )


def default_project(workspace: Workspace, user: User) -> Project:
    """Where a book goes when no project is chosen: the oldest one that is not archived."""
    require(user, workspace, Permission.PUBLISH)
    if project := workspace.projects.filter(archived_at=None).order_by("id").first():
        return project
    project, _ = workspace.projects.update_or_create(
        name=DEFAULT_PROJECT_NAME, defaults={"archived_at": None}
    )
    return project


def create_project(workspace: Workspace, name: str, user: User) -> Project:
    require(user, workspace, Permission.PUBLISH)
    name = clean_name(name, "project")
    check_room(workspace.projects.all(), limits.PROJECTS_PER_WORKSPACE, "projects")
    with _refusing_a_second(name):
        return workspace.projects.create(name=name)


def rename_project(project: Project, name: str, user: User) -> None:
    require(user, project.workspace, Permission.PUBLISH)
    name = clean_name(name, "project")
    with _refusing_a_second(name):
        Project.objects.filter(pk=project.pk).update(name=name)
    project.name = name


def archive_project(project: Project, user: User) -> None:
    require(user, project.workspace, Permission.PUBLISH)
    project.archived_at = timezone.now()
    project.save(update_fields=["archived_at"])


def restore_project(project: Project, user: User) -> None:
    require(user, project.workspace, Permission.PUBLISH)
    project.archived_at = None
    project.save(update_fields=["archived_at"])


def for_another_book(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Without what tells this book from others, the volume in its title included."""
    kept = {key: value for key, value in settings.items() if key not in _PARTICULARS}
    titles = {key: kept[key] for key in ("title", "subtitle") if isinstance(kept.get(key), str)}
    volume = typed_number(str(settings.get("volume")), 3)
    wording = load_wording(language_of(settings))
    if volume := volume or written_volume(wording, *titles.values()):
        kept |= {key: unnumbered(wording, text, volume) for key, text in titles.items()}
    if kept.get("title") != settings.get("title") and isinstance(cover := kept.get("cover"), dict):
        # The cover's lines would still spell the old title.
        kept["cover"] = {key: value for key, value in cover.items() if key != "title_lines"}
    return kept


def save_preset(workspace: Workspace, name: str, settings: Mapping[str, Any], user: User) -> Preset:
    require(user, workspace, Permission.PUBLISH)
    name = clean_name(name, "preset")
    check_room(workspace.presets.all(), limits.PRESETS_PER_WORKSPACE, "presets")
    with _refusing_a_second(name, "preset"):
        return workspace.presets.create(name=name, settings=for_another_book(settings))


def replace_preset(
    workspace: Workspace, name: str, settings: Mapping[str, Any], user: User
) -> Preset:
    require(user, workspace, Permission.PUBLISH)
    name = clean_name(name, "preset")
    check_room(workspace.presets.exclude(name=name), limits.PRESETS_PER_WORKSPACE, "presets")
    preset, _ = workspace.presets.update_or_create(
        name=name, defaults={"settings": for_another_book(settings)}
    )
    return preset


def rename_preset(preset: Preset, name: str, user: User) -> None:
    require(user, preset.workspace, Permission.PUBLISH)
    name = clean_name(name, "preset")
    with _refusing_a_second(name, "preset"):
        Preset.objects.filter(pk=preset.pk).update(name=name)
    preset.name = name


def delete_preset(preset: Preset, user: User) -> None:
    require(user, preset.workspace, Permission.PUBLISH)
    preset.delete()


@contextmanager
def _refusing_a_second(name: str, what: str = "project") -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        archived = ", perhaps in the archive" if what == "project" else ""
        raise Refusal(
            f"There is already a {what} called “{name}”{archived}. Choose another name.", "name"
        ) from None
