"""Writes zips that are the same, byte for byte, for the same contents."""

from collections.abc import Iterable
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def write_zip(files: Iterable[tuple[str, bytes]], out: IO[bytes]) -> None:
    with ZipFile(out, "w") as archive:
        for name, data in files:
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED, compresslevel=1)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    out = BytesIO()
    write_zip(files, out)
    return out.getvalue()
