"""Bytes into storage and back."""

import hashlib
from functools import lru_cache
from io import BytesIO
from typing import IO

from django.core.files import File
from django.core.files.storage import default_storage

from apps.books.models import Edition, StoredFile
from apps.figures.faces.style import FaceStyle
from apps.jobs import files
from apps.jobs.models import Job
from apps.press import names
from apps.press.assets import Assets
from apps.typesetting.faces import faces_of


def write_file(job: Job, folder: str, name: str, content: bytes | IO[bytes]) -> StoredFile:
    """An unsaved row, for the job to record if it still holds its token."""
    stream = BytesIO(content) if isinstance(content, bytes) else content
    stream.seek(0)
    digest = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
    size = stream.seek(0, 2)
    stream.seek(0)
    path = files.write_file(job, f"{folder}/{job.token}/{name}", File(stream))
    return StoredFile(name=name, path=path, sha256=digest, size=size)


def read_file(file: StoredFile) -> bytes:
    with default_storage.open(file.path) as stream:
        data: bytes = stream.read()
    return data


def edition_assets(edition: Edition) -> Assets:
    """The pictures that the edition was printed with."""
    snapshot = edition.files.filter(name=names.PICTURES).first()
    return _assets(snapshot.path) if snapshot else Assets()


def section_faces(edition: Edition, index: int) -> FaceStyle:
    """A section's faces, as they were printed."""
    spec = edition.book_spec
    section = spec.sections[index]
    pack = edition_assets(edition).packs.get(section.images)
    return faces_of(section, pack, spec.print.ink)


@lru_cache(maxsize=2)
def _assets(path: str) -> Assets:
    return Assets.from_zip(read_file(StoredFile(path=path)))
