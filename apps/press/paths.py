"""Reads the files that a command is pointed at, within a limit."""

from io import BytesIO
from pathlib import Path
from typing import IO

from apps.limits import MB
from apps.refusal import Refusal


def read_capped(stream: IO[bytes], name: str, limit_bytes: int) -> bytes:
    # In pieces, because one read would set aside room for the whole limit.
    data = BytesIO()
    while piece := stream.read(MB):
        data.write(piece)
        _check_size(name, data.tell(), limit_bytes)
    return data.getvalue()


def read_file(path: Path, limit_bytes: int) -> bytes:
    try:
        _check_size(str(path), path.stat().st_size, limit_bytes)
        with path.open("rb") as stream:
            return read_capped(stream, str(path), limit_bytes)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}. Check the path.") from None


def _check_size(name: str, size_bytes: int, limit_bytes: int) -> None:
    if size_bytes > limit_bytes:
        raise Refusal(f"{name} is over the limit of {limit_bytes // MB:,} MB. Use a smaller file.")
