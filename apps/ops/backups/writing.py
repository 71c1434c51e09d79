"""Writes a backup, while the site may be running."""

import hashlib
import os
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.core.files.storage import default_storage

from apps.cli.progress import progress_bar
from apps.ops.backups import manifest, tables
from apps.ops.holdings import Holding, recorded_files
from apps.ops.release import release
from apps.refusal import Refusal


@dataclass(frozen=True)
class Written:
    contents: manifest.Manifest
    faults: list[str]


def write_backup(path: Path) -> Written:
    """The file has its name only once it is whole, and only its owner can read it."""
    if os.path.lexists(path):
        raise Refusal(f"{path} exists already. Choose a new name, or delete it first.")
    try:
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                    written = _fill(archive)
                file.flush()
                os.fsync(handle)
            Path(draft).rename(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Choose another.") from error
    return written


def _fill(archive: ZipFile) -> Written:
    rows = {}
    with tables.snapshot():
        migrations = tables.applied_migrations()
        holdings = list(recorded_files())
        for model in tables.kept_models():
            label = model._meta.label_lower
            with archive.open(manifest.table_entry(label), "w", force_zip64=True) as entry:
                rows[label] = sum(1 for line in tables.dump(model) if entry.write(line))
    checksums, faults = {}, []
    with progress_bar("Files", len(holdings)) as advance:
        for holding in holdings:
            try:
                checksums[holding.path] = _copy(holding, archive)
            except FileNotFoundError:
                faults.append(f"{holding.path} ({holding.owner}) is missing from storage.")
            else:
                if holding.sha256 not in {None, checksums[holding.path]}:
                    faults.append(f"{holding.path} ({holding.owner}) is damaged in storage.")
            advance()
    contents = manifest.Manifest(
        release=release(), migrations=migrations, rows=rows, checksums=checksums
    )
    archive.writestr(manifest.NAME, contents.model_dump_json(indent=1))
    return Written(contents, faults)


def _copy(holding: Holding, archive: ZipFile) -> str:
    # PDFs, pictures and zips are compressed already, so they are stored as they are.
    info = ZipInfo(manifest.file_entry(holding.path), time.localtime()[:6])
    digest = hashlib.sha256()
    with (
        default_storage.open(holding.path) as file,
        archive.open(info, "w", force_zip64=True) as entry,
    ):
        for chunk in file.chunks():
            digest.update(chunk)
            entry.write(chunk)
    return digest.hexdigest()
