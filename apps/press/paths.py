"""Reads the files that a command is pointed at, within a limit."""

from pathlib import Path
from typing import IO

from apps.limits import MB
from apps.refusal import Refusal


def read_capped(stream: IO[bytes], name: str, limit_bytes: int) -> bytes:
    data = stream.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise Refusal(f"{name} is over the limit of {limit_bytes // MB} MB. Use a smaller file.")
    return data


def read_file(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_capped(stream, str(path), limit_bytes)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}. Check the path.") from None
