"""A book file together with the files that it names: in a folder, or zipped."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, Protocol

from apps import limits
from apps.book.base import names_a_file
from apps.book.parsing import with_changes
from apps.book.spec import BookSpec
from apps.bounded import run_bounded
from apps.dominosa.reading.workbook import board_text
from apps.figures.ownfiles.model import OwnFiles
from apps.figures.pictures.archive import is_litter, is_zip, unzip
from apps.figures.pictures.pack import FacePack, Picture
from apps.figures.pictures.reading import COVER_PX, FACE_PX, read_cover_picture, read_pictures
from apps.plaintext import decode
from apps.press import exported
from apps.press.archives import zipped
from apps.press.assets import Assets
from apps.press.bookfile import book_file_text, read_book_data
from apps.press.exported import Exported
from apps.press.ownfiles.reading import read_own_file
from apps.press.ownfiles.references import (
    check_count,
    naming_series_covers,
    plain_names,
    references,
    renamed,
)
from apps.press.paths import read_file
from apps.press.rules import check_book
from apps.refusal import Refusal


class Beside(Protocol):
    """What lies beside a book file."""

    def file(self, name: str, limit_bytes: int) -> bytes | None: ...

    def folder(self, name: str) -> list[tuple[str, bytes]]: ...


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def _path(self, name: str) -> Path:
        return self.root / name.replace("\\", "/")

    def file(self, name: str, limit_bytes: int) -> bytes | None:
        try:
            found = self._path(name).is_file()
        except (OSError, ValueError):
            return None
        return read_file(self._path(name), limit_bytes) if found else None

    def folder(self, name: str) -> list[tuple[str, bytes]]:
        try:
            paths = [path for path in self._path(name).iterdir() if path.is_file()]
        except (OSError, ValueError):
            return []
        paths = sorted(path for path in paths if not is_litter(path.name))
        if len(paths) > limits.PICTURES_PER_PACK:
            raise Refusal(
                f"{name} holds {len(paths)} files, and a face pack at most "
                f"{limits.PICTURES_PER_PACK}. Keep only the pictures that the book uses there."
            )
        return [(path.name, read_file(path, limits.PICTURE_BYTES)) for path in paths]


class _Archive:
    def __init__(self, files: Mapping[str, bytes], root: PurePosixPath) -> None:
        self.files = {PurePosixPath(name): data for name, data in files.items()}
        self.root = root

    def file(self, name: str, limit_bytes: int) -> bytes | None:
        return self.files.get(self.root / name.replace("\\", "/"))

    def folder(self, name: str) -> list[tuple[str, bytes]]:
        folder = self.root / name.replace("\\", "/")
        return [(path.name, data) for path, data in self.files.items() if path.parent == folder]


def load_book(path: Path) -> tuple[BookSpec, Assets]:
    """For commands, the only callers that may read paths."""
    settings, assets = gather(*open_book(path))
    return check_book(settings), assets


def open_book(path: Path) -> tuple[dict[str, Any], Beside]:
    """The settings as written, and where the files that they name are to be found."""
    data = read_file(path, limits.UPLOAD_BYTES)
    return _open_zip(data) if is_zip(data) else (read_book_data(data), Folder(path.parent))


def read_bundle(data: bytes) -> tuple[dict[str, Any], Assets]:
    """An uploaded book file, or a zip of one with its pictures and boards."""
    if not is_zip(data):
        return gather(read_book_data(data), _Archive({}, PurePosixPath()))
    return gather(*_open_zip(data))


def _open_zip(data: bytes) -> tuple[dict[str, Any], Beside]:
    files = dict(unzip("The zip", data))
    found = [name for name in files if name.lower().endswith(".toml")]
    found = found or [
        name
        for name in files
        if name.lower().endswith(".json") and PurePosixPath(name).name != exported.FILE_NAME
    ]
    if len(found) != 1:
        raise Refusal(f"The zip should hold one book file (.toml or .json), not {len(found)}.")
    return read_book_data(files[found[0]]), _Archive(files, PurePosixPath(found[0]).parent)


def write_bundle(settings: Mapping[str, Any], assets: Assets) -> tuple[str, bytes]:
    """The file's suffix and its bytes: a book file, zipped with its pictures if it has any."""
    folders = {reference: f"faces-{n}/" for n, reference in enumerate(assets.packs, 1)}
    # A pack that is chosen but not printed has no folder, and its id means nothing elsewhere.
    changes = {path: folders.get(reference) for path, reference in _named(settings, "images")}
    pictures = {
        f"{folders[reference]}{face:02}-{_file_name(picture)}": picture
        for reference, pack in assets.packs.items()
        for face, picture in enumerate(pack.pictures)
    }
    if assets.cover_picture:
        changes["cover.picture"] = path = f"cover-{_file_name(assets.cover_picture)}"
        pictures[path] = assets.cover_picture
    settings = naming_series_covers(settings, assets.files)
    own: dict[str, str] = {}
    for name, file in assets.files.items():
        own[name] = next(each for each in plain_names(name, file) if each not in own.values())
    text = book_file_text(renamed(with_changes(settings, changes), own)).encode()
    if not pictures and not own:
        return ".toml", text
    names = {folders[reference]: pack.name for reference, pack in assets.packs.items()}
    names |= {path: picture.name for path, picture in pictures.items()}
    index = Exported(dominopress_names=names).model_dump_json(indent=2).encode()
    files = [(path, picture.data) for path, picture in pictures.items()]
    files += [(own[name], file.data) for name, file in assets.files.items()]
    return ".zip", zipped([("book.toml", text), (exported.FILE_NAME, index), *files])


def _file_name(picture: Picture) -> str:
    """A name that any disk can hold."""
    stem = re.sub(r"\W+", "-", PurePosixPath(picture.name).stem)[:40]
    return f"{stem}.{picture.media_type.removeprefix('image/')}"


def _named(settings: Mapping[str, Any], key: str) -> Iterator[tuple[str, str]]:
    """The path and value of each section's `key`, in settings that are not checked yet."""
    sections = settings.get("sections")
    for index, section in enumerate(sections if isinstance(sections, list) else []):
        if isinstance(section, dict) and isinstance(value := section.get(key), str) and value:
            yield f"sections.{index}.{key}", value.strip()


def gather(settings: dict[str, Any], beside: Beside) -> tuple[dict[str, Any], Assets]:
    texts: dict[str, object] = {}
    packs: dict[str, FacePack] = {}
    names = Exported.read(beside.file(exported.FILE_NAME, limits.BOOK_FILE_BYTES))
    picture = None
    path = ""
    try:
        for path, name in _named(settings, "boards"):
            if (data := beside.file(name, limits.BOARD_FILE_BYTES)) is not None:
                texts[path] = board_text(data)
            elif names_a_file(name):
                raise _missing(name)
        path, name = "translation", str(settings.get("translation") or "").strip()
        if names_a_file(name):
            if (data := beside.file(name, limits.TRANSLATION_BYTES)) is None:
                raise _missing(name)
            texts[path] = decode(data)
        for path, name in _named(settings, "images"):  # noqa: B007 (the handler names the path)
            packs[name] = packs.get(name) or _pack(name, beside, names)
        cover, path = settings.get("cover"), "cover.picture"
        if isinstance(cover, dict) and (name := str(cover.get("picture") or "")):
            if (data := beside.file(name, limits.PICTURE_BYTES)) is None:
                raise _missing(name)
            cleaned = run_bounded(name, read_cover_picture, name, data)
            picture = names.restored(name, cleaned, data, COVER_PX)
    except Refusal as refusal:
        raise Refusal(refusal.message, path) from None
    return with_changes(settings, texts), Assets(packs, picture, _own_files(settings, beside))


def _own_files(settings: Mapping[str, Any], beside: Beside) -> OwnFiles:
    found = references(settings)
    check_count(found)
    files = {}
    for each in found:
        if each.name not in files:
            try:
                if (data := beside.file(each.name, limits.OWN_FILE_BYTES)) is None:
                    raise _missing(each.name)
                files[each.name] = read_own_file(PurePosixPath(each.name).name, data)
            except Refusal as refusal:
                raise Refusal(refusal.message, each.path) from None
    return files


def _pack(name: str, beside: Beside, names: Exported) -> FacePack:
    archive = beside.file(name, limits.UPLOAD_BYTES)
    files = beside.folder(name) if archive is None else [(name, archive)]
    if not files:
        raise _missing(name)
    given = dict(files)
    pictures = (
        names.restored(name + each.name, each, given[each.name], FACE_PX)
        if each.name in given
        else each
        for each in run_bounded(name, read_pictures, files)
    )
    return FacePack(tuple(pictures), names.name_of(name) or PurePosixPath(name).stem)


def _missing(name: str) -> Refusal:
    if not name.isprintable():
        return Refusal("A \\ in a file's name changes the letter after it. Write / for each \\.")
    return Refusal(
        f"There is nothing at {name[:80]!r} beside the book file. Check the name; "
        "to upload a book that names other files, zip them with it."
    )
