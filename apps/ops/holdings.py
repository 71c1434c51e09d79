"""The files that rows name, and those that storage holds."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from django.apps import apps
from django.core.files.storage import default_storage
from django.db import models

from apps.books.models import StoredFile


@dataclass(frozen=True)
class Holding:
    """A file that a row names. Uploaded pictures have no recorded size or checksum."""

    path: str
    owner: str
    size: int | None = None
    sha256: str | None = None


def recorded_files() -> Iterator[Holding]:
    rows = StoredFile.objects.order_by("pk").values_list(
        "path", "size", "sha256", "edition__book", "edition__number", "export"
    )
    for path, size, sha256, book, number, export in rows.iterator():
        owner = f"export {export}" if export else f"book {book}, edition {number}"
        yield Holding(path, owner, size, sha256)
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if isinstance(field, models.FileField):
                for pk, path in model._base_manager.values_list("pk", field.name):
                    if path:
                        yield Holding(path, f"{model._meta.verbose_name} {pk}")


def stored_paths(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (f"{folder}{name}" for name in files)
    for name in folders:
        yield from stored_paths(f"{folder}{name}/")


def checksum(path: str) -> str:
    with default_storage.open(path) as file:
        digest = hashlib.sha256()
        for chunk in file.chunks():
            digest.update(chunk)
    return digest.hexdigest()
