"""What a shop's listing accepts: KDP's ISBN, titles and keywords, and Etsy's files."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from stdnum import isbn
from stdnum.exceptions import InvalidChecksum, InvalidLength, ValidationError

from apps.printers import kdp
from apps.refusal import Refusal

_ISBN_PREFIX = re.compile(r"^\s*ISBN(?:[- ]?1[03](?=[:\s]))?\s*:?\s*", re.IGNORECASE)
_NOT_IN_ETSY_NAME = re.compile(r"[^A-Za-z0-9._-]+")


def check_isbn(text: str) -> str:
    """The ISBN as a book prints it: 13 digits, hyphenated. No ISBN stays empty."""
    if not text.strip():
        return ""
    try:
        return str(isbn.format(isbn.validate(_ISBN_PREFIX.sub("", text), convert=True)))
    except InvalidChecksum:
        cause = "its last digit does not match the others, so one of them is mistyped"
    except InvalidLength:
        cause = "an ISBN has 13 digits (10 if it is an old one)"
    except (ValidationError, ValueError):
        cause = "an ISBN is 13 digits that start with 978 or 979"
    raise Refusal(
        f"“{text.strip()[:40]}” is not an ISBN: {cause}. Copy it again, or leave it empty.", "isbn"
    )


def check_listing(
    title: str, subtitle: str = "", description: str = "", keywords: Sequence[str] = ()
) -> None:
    together = len(title) + len(subtitle)
    if together > kdp.TITLE_AND_SUBTITLE_LENGTH:
        raise _too_long(
            "title and subtitle together",
            together,
            kdp.TITLE_AND_SUBTITLE_LENGTH,
            "subtitle" if subtitle else "title",
        )
    if len(description) > kdp.DESCRIPTION_LENGTH:
        raise _too_long("description", len(description), kdp.DESCRIPTION_LENGTH, "description")
    if len(keywords) > kdp.KEYWORDS:
        raise Refusal(
            f"KDP takes {kdp.KEYWORDS} keywords, and these are {len(keywords)}. "
            f"Remove {len(keywords) - kdp.KEYWORDS}.",
            "keywords",
        )
    for keyword in keywords:
        if len(keyword) > kdp.KEYWORD_LENGTH:
            what = f"keyword “{keyword[:20]}…”"
            raise _too_long(what, len(keyword), kdp.KEYWORD_LENGTH, "keywords")


def etsy_name(stem: str, ending: str) -> str:
    """A file name that Etsy accepts. `ending`, such as "-a4.pdf", is never cut short."""
    letters = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    plain = re.sub("-+", "-", _NOT_IN_ETSY_NAME.sub("-", letters))
    return (plain[: kdp.ETSY_NAME_LENGTH - len(ending)].strip("-._") or "puzzles") + ending


def check_etsy_files(sizes_bytes: Mapping[str, int]) -> None:
    if len(sizes_bytes) > kdp.ETSY_FILES:
        raise Refusal(
            f"An Etsy listing holds {kdp.ETSY_FILES} files, and these are {len(sizes_bytes)}. "
            "Zip some of them together."
        )
    for name, size_bytes in sizes_bytes.items():
        if len(name) > kdp.ETSY_NAME_LENGTH or _NOT_IN_ETSY_NAME.search(name):
            raise Refusal(
                f"Etsy does not accept the file name “{name}”. Use at most "
                f"{kdp.ETSY_NAME_LENGTH} letters, digits, dots, hyphens and underscores."
            )
        if size_bytes >= kdp.ETSY_FILE_BYTES:
            raise Refusal(
                f"{name} is {size_bytes / 1e6:.1f} MB, and Etsy takes files under "
                f"{kdp.ETSY_FILE_BYTES / 1e6:g} MB. Use fewer puzzles or smaller pictures."
            )


def _too_long(what: str, length: int, most: int, setting: str) -> Refusal:
    return Refusal(
        f"KDP allows {most:,} characters for the {what}, and this has {length:,}. "
        f"Cut {length - most:,}.",
        setting,
    )
