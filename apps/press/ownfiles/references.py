"""Where a book's settings name a file. They need not have been checked: a draft's are not."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import PurePosixPath
from typing import Any

from apps import limits
from apps.book.base import declared
from apps.book.layout import MatterSettings
from apps.book.pages import KEYS_OF_KIND, kind_of_page
from apps.book.parsing import with_changes
from apps.book.typed import as_pasted
from apps.figures.ownfiles.model import OwnFile, OwnFiles, OwnPdf, series_covers
from apps.refusal import Refusal
from apps.typesetting.prose.markdown import picture_names

_TEXTS_OF_MATTER = [
    key
    for key, field in MatterSettings.model_fields.items()
    if declared(field, "x-widget") == "markdown"
]
_SUFFIXES = {"image/jpeg": ".jpg", "image/png": ".png"}
# The start of a picture in Markdown, and its file's name with or without angle brackets.
_PICTURE = re.compile(r'(!\[[^\]]*\]\(\s*)(?:<([^<>\n]+)>|([^\n"]+?)(?=\s*(?:"|\)(?!\.\w))))')
_LONGEST_STEM = 60


@dataclass(frozen=True)
class Reference:
    """`value` is all of the setting at `path`: the name alone, or a text with the name in it.

    Where the setting is a list of names, `value` is one entry.
    """

    path: str
    value: str
    name: str
    in_text: bool = False
    in_list: bool = False

    @property
    def takes_pdf(self) -> bool:
        return not self.in_text and not self.in_list and self.path != "logo"


def references(settings: Mapping[str, Any]) -> list[Reference]:
    """A page of one kind may remember the file or the text of another, without using it."""
    found = list(_named("logo", settings.get("logo")))
    found += _named("cover.whole", _table(settings.get("cover")).get("whole"))
    for key in _TEXTS_OF_MATTER:
        found += _in_text(f"matter.{key}", _table(settings.get("matter")).get(key))
    pages = settings.get("pages")
    for index, page in enumerate(map(_table, pages if isinstance(pages, list) else [])):
        keys = KEYS_OF_KIND.get(kind_of_page(page), ())
        if "file" in keys:
            found += _named(f"pages.{index}.file", page.get("file"))
        if "text" in keys:
            found += _in_text(f"pages.{index}.text", page.get("text"))
        if "covers" in keys:
            found += _in_list(f"pages.{index}.covers", page.get("covers"))
    return found


def check_count(found: list[Reference]) -> None:
    if (total := len({each.name for each in found})) > limits.OWN_FILES_PER_BOOK:
        raise Refusal(
            f"The book names {total} files of your own, and can hold {limits.OWN_FILES_PER_BOOK}. "
            "Put several pages in one PDF.",
            found[-1].path,
        )


def check_files(settings: Mapping[str, Any], files: OwnFiles) -> None:
    for each in references(settings):
        if each.name not in files:
            raise Refusal(
                f"The file “{each.name[:80]}” is missing. Add it, or take its name out.", each.path
            )
        if not each.takes_pdf:
            check_is_picture(files[each.name], each.path)


def check_is_picture(file: OwnFile, setting: str = "") -> None:
    if isinstance(file, OwnPdf):
        raise Refusal(
            f"{file.name} is a PDF, and a picture is needed here. Save it as PNG or JPEG.", setting
        )


def renamed(settings: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """The settings, with each file in `names` called by its new name."""

    def in_text(picture: re.Match[str]) -> str:
        name = picture[2] or picture[3]
        return picture[0] if names.get(name, name) == name else picture[1] + names[name]

    changes: dict[str, Any] = {}
    for each in references(settings):
        if each.in_list:
            changes.setdefault(each.path, []).append(names.get(each.name, each.name))
        elif names.get(each.name, each.name) == each.name:
            continue
        elif each.in_text:
            changes[each.path] = _PICTURE.sub(in_text, as_pasted(each.value))
        else:
            changes[each.path] = names[each.name]
    return with_changes(settings, changes)


def naming_series_covers(settings: Mapping[str, Any], files: OwnFiles) -> dict[str, Any]:
    """A book file has no series to draw on, so it names the covers that the studio supplied."""
    if not (covers := list(series_covers(files))):
        return dict(settings)
    changes = {
        f"pages.{index}.covers": covers
        for index, page in enumerate(settings["pages"])
        if kind_of_page(page) == "series" and not page.get("covers")
    }
    return with_changes(settings, changes)


def plain_names(name: str, file: OwnFile) -> Iterator[str]:
    """Names for the file that suit any disk and Markdown: "My map.PNG" is "My-map.png", then
    "My-map-2.png" and so on."""
    stem = PurePosixPath(name.replace("\\", "/")).stem
    stem = "-".join(re.findall(r"\w+", stem))[:_LONGEST_STEM].strip("-_") or "file"
    suffix = ".pdf" if isinstance(file, OwnPdf) else _SUFFIXES[file.media_type]
    return chain([stem + suffix], (f"{stem}-{number}{suffix}" for number in count(2)))


def _table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _named(path: str, value: object) -> Iterator[Reference]:
    if isinstance(value, str) and (name := as_pasted(value)):
        yield Reference(path, value, name)


def _in_list(path: str, values: object) -> Iterator[Reference]:
    for value in values if isinstance(values, list | tuple) else ():
        yield from (replace(each, in_list=True) for each in _named(path, value))


def _in_text(path: str, value: object) -> Iterator[Reference]:
    # A text past its limit is refused before it is read.
    if isinstance(value, str) and len(value) <= 2 * limits.PAGE_TEXT_LENGTH:
        for name in picture_names(as_pasted(value)):
            yield Reference(path, value, name, in_text=True)
