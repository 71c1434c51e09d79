"""The files that Etsy accepts as a digital download."""

import re
import unicodedata
from collections.abc import Mapping

from apps.refusal import Refusal

MOST_FILES = 5
FILE_BYTES = 20_000_000
NAME_LENGTH = 70

_NOT_IN_ETSY_NAME = re.compile(r"[^A-Za-z0-9._-]+")


def etsy_name(stem: str, ending: str) -> str:
    """A file name that Etsy accepts. `ending`, such as "-a4.pdf", is never cut short."""
    letters = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    plain = re.sub("-+", "-", _NOT_IN_ETSY_NAME.sub("-", letters))
    return (plain[: NAME_LENGTH - len(ending)].strip("-._") or "puzzles") + ending


def check_etsy_files(sizes_bytes: Mapping[str, int]) -> None:
    if len(sizes_bytes) > MOST_FILES:
        raise Refusal(
            f"An Etsy listing holds {MOST_FILES} files, and these are {len(sizes_bytes)}. "
            "Zip some of them together."
        )
    for name, size_bytes in sizes_bytes.items():
        if len(name) > NAME_LENGTH or _NOT_IN_ETSY_NAME.search(name):
            raise Refusal(
                f"Etsy does not accept the file name “{name}”. Use at most "
                f"{NAME_LENGTH} letters, digits, dots, hyphens and underscores."
            )
        if size_bytes >= FILE_BYTES:
            raise Refusal(
                f"{name} is {size_bytes / 1e6:.1f} MB, and Etsy takes files under "
                f"{FILE_BYTES / 1e6:g} MB. Use fewer puzzles or smaller pictures."
            )
