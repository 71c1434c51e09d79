"""What a workspace keeps between books."""

import uuid
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from apps import limits
from apps.accounts.models import Workspace
from apps.wording.languages import ENGLISH, language_for

FILE_NAME_LENGTH = 255


class Project(models.Model):
    """A folder of books, such as a series or one client's work."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="projects")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.UniqueConstraint(fields=["workspace", "name"], name="one_project_for_each_name")
        ]

    def __str__(self) -> str:
        return self.name


class Preset(models.Model):
    """Settings saved to start other books from, as book-file data."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="presets")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    settings = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.UniqueConstraint(fields=["workspace", "name"], name="one_preset_for_each_name")
        ]

    def __str__(self) -> str:
        return self.name


class FacePack(models.Model):
    """A publisher's pictures, in the order of the faces that they stand for."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="face_packs")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name


def picture_path(picture: "StoredPicture", name: str) -> str:
    """The name that a file was uploaded under is kept in its row, and never used as a path."""
    return f"pictures/{uuid.uuid4().hex}"


class StoredPicture(models.Model):
    """A picture as cleaned on upload. Its file is never changed."""

    name = models.CharField(max_length=FILE_NAME_LENGTH)
    file = models.FileField(upload_to=picture_path)
    width_px = models.PositiveIntegerField()
    height_px = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem


class FacePicture(StoredPicture):
    pack = models.ForeignKey(FacePack, models.CASCADE, related_name="pictures")
    position = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["position", "id"]


class CoverPicture(StoredPicture):
    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="cover_pictures")

    class Meta:
        ordering = ["-id"]


class Upload(models.Model):
    """A PDF or a picture for a book's pages, logo or whole cover, as cleaned. It never changes.

    `facts` has the measures of each page of a PDF. A picture has none, and a `page_count` of 0.
    """

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=FILE_NAME_LENGTH)
    file = models.FileField(upload_to="uploads")
    sha256 = models.CharField(max_length=64)
    page_count = models.PositiveIntegerField(default=0)
    facts = models.JSONField(default=list)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["workspace", "name"], name="one_upload_for_each_name")
        ]

    def __str__(self) -> str:
        return self.name


class Imprint(models.Model):
    """The publisher, as the copyright pages of a workspace's books give them."""

    workspace = models.OneToOneField(Workspace, models.CASCADE, primary_key=True)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    address = models.TextField(blank=True)
    email = models.EmailField(blank=True)

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.name, self.address, self.email)))


class Translation(models.Model):
    """A workspace's own sentences in one language, as the text of a PO file."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="translations")
    language = models.CharField(max_length=3)
    text = models.TextField()

    class Meta:
        ordering = ["language"]
        constraints = [
            models.UniqueConstraint(
                fields=["workspace", "language"], name="one_translation_for_each_language"
            )
        ]

    def __str__(self) -> str:
        return language_for(self.language).name


def in_house_style(workspace_id: int, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings, which may be half typed, with the workspace's wording and imprint."""
    styled = dict(settings)
    language = str(settings.get("language") or ENGLISH).strip().lower()
    for translation in Translation.objects.filter(workspace=workspace_id):
        if translation.language == language:
            styled["translation"] = translation.text
    matter = settings.get("matter", {})
    imprint = str(Imprint.objects.filter(workspace=workspace_id).first() or "")
    if imprint and isinstance(matter, dict) and not matter.get("imprint"):
        styled["matter"] = matter | {"imprint": imprint}
    return styled


@receiver(post_delete, sender=Upload)
@receiver(post_delete, sender=FacePicture)
@receiver(post_delete, sender=CoverPicture)
def _delete_file(instance: StoredPicture | Upload, **_: Any) -> None:
    storage, name = instance.file.storage, instance.file.name
    if name:
        transaction.on_commit(lambda: storage.delete(name), robust=True)
