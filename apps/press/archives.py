"""A whole zip in memory."""

from collections.abc import Iterable
from io import BytesIO

from apps.figures.pictures.archive import write_zip


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    out = BytesIO()
    write_zip(files, out)
    return out.getvalue()
