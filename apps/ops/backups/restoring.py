"""Fills an empty installation from a backup: all of it, or nothing."""

import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import SuspiciousOperation, ValidationError
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import DataError, IntegrityError, transaction
from django.db.models import Model
from django.db.models.functions import Now

from apps.accounts.models import User, Workspace
from apps.cli.progress import progress_bar
from apps.jobs.models import Job, State
from apps.ops import schema
from apps.ops.backups import manifest, tables
from apps.ops.holdings import checksum
from apps.ops.release import release
from apps.refusal import Refusal

# What reading a cut, altered or foreign archive can raise.
DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError),
    *(KeyError, TypeError, ValueError, ValidationError, SuspiciousOperation, IntegrityError),
)


def restore_backup(path: Path) -> manifest.Manifest:
    if User.objects.exists() or Workspace.objects.exists():
        raise Refusal(
            "This installation is in use, and restoring would replace it. "
            "Restore into a new DOMINOPRESS_DATA folder, or an empty database."
        )
    try:
        with ZipFile(path) as archive:
            return _restore(archive)
    except Refusal:
        raise
    except OSError as error:
        raise Refusal(f"Nothing was restored: {error}. Check the path and the disk.") from error
    except DataError as error:
        cause = str(error).partition("\n")[0]
        raise Refusal(f"Nothing was restored, as the database refused a row: {cause}.") from error
    except DAMAGE as error:
        reason = f"{path} is damaged, or is not a file that `backup` wrote. Nothing was restored."
        raise Refusal(reason) from error


def _restore(archive: ZipFile) -> manifest.Manifest:
    contents = manifest.Manifest.model_validate_json(archive.read(manifest.NAME))
    if unknown := set(contents.migrations) - schema.known_migrations():
        raise Refusal(
            f"Dominopress {contents.release} wrote this backup, with tables that {release()} does "
            f"not know ({min(unknown)}). Upgrade Dominopress, then restore it."
        )
    with schema.as_of(contents.migrations) as registry:
        models = tables.kept_models(registry)
        if {model._meta.label_lower for model in models} != set(contents.rows):
            raise BadZipFile(manifest.NAME)
        _fill(archive, contents, models)
    # The workers and the messages stayed behind.
    in_flight = Job.objects.filter(state__in=[State.SENT, State.RUNNING])
    in_flight.update(state=State.WAITING, token="", due_at=Now())
    return contents


def _fill(archive: ZipFile, contents: manifest.Manifest, models: list[type[Model]]) -> None:
    added: list[str] = []
    try:
        with progress_bar("Files", len(contents.checksums)) as advance:
            for path, sha256 in contents.checksums.items():
                _restore_file(archive, path, sha256, added)
                advance()
        _restore_rows(archive, contents, models)
    except BaseException:
        for path in added:
            with suppress(OSError):
                default_storage.delete(path)
        raise


def _restore_file(archive: ZipFile, path: str, sha256: str, added: list[str]) -> None:
    # The file is there already when only the database moves.
    if default_storage.exists(path):
        if checksum(path) != sha256:
            raise Refusal(f"Storage holds another file at {path}. Move it aside, and try again.")
        return
    added.append(path)
    with archive.open(manifest.file_entry(path)) as entry:
        default_storage.save(path, File(entry))
    if checksum(path) != sha256:
        raise BadZipFile(path)


@transaction.atomic
def _restore_rows(archive: ZipFile, contents: manifest.Manifest, models: list[type[Model]]) -> None:
    tables.empty(models)
    for model in models:
        label = model._meta.label_lower
        with archive.open(manifest.table_entry(label)) as entry:
            if tables.load(model, entry) != contents.rows[label]:
                raise BadZipFile(label)
