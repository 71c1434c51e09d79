"""Uploaded files, loose or zipped, to pictures that are ready to print."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from unicodedata import normalize

from PIL import Image

from apps import limits
from apps.figures.pictures.archive import is_litter, is_zip, unzip
from apps.figures.pictures.cleaning import open_flat, trimmed
from apps.figures.pictures.inking import encode
from apps.figures.pictures.pack import Picture
from apps.refusal import Refusal

# Both are over 300 dpi at the largest size that a book can print them.
FACE_PX = 720
COVER_PX = 6600
# Clip art is sold with its license and notes beside it.
PAPERWORK = {".txt", ".md", ".rtf", ".doc", ".docx", ".pdf", ".html", ".url", ".xmp", ".aae"}
# It also comes with each picture in several formats. The first of these that it has is used.
_BEST_FIRST = (".png", ".webp", ".jpg", ".jpeg")
_NEVER_READ = {".svg", ".eps", ".ai", ".dxf", ".psd", ".gif", ".tif", ".tiff", ".bmp", ".heic"}


def read_pictures(files: Iterable[tuple[str, bytes]]) -> tuple[Picture, ...]:
    """The faces in `files`, in the order of their names, with 2 before 10."""
    found: list[tuple[str, Picture]] = []
    paperwork = []
    for path, data in _in_one_format(list(_unpacked(files))):
        name = PurePosixPath(path).name
        if PurePosixPath(name).suffix.lower() in PAPERWORK:
            paperwork.append(name)
            continue
        if len(found) == limits.PICTURES_PER_PACK:
            raise Refusal(
                f"{name} is one too many: a face pack holds up to {limits.PICTURES_PER_PACK} "
                "pictures, and the largest set uses 16. Choose fewer."
            )
        found.append((path, _read_face(name, data)))
    if not found:
        besides = f" ({paperwork[0]} is not one)" if paperwork else ""
        raise Refusal(f"No pictures were found{besides}. Choose PNG, JPEG or WebP files, or a zip.")
    return tuple(picture for _, picture in sorted(found, key=lambda each: _natural(each[0])))


def read_cover_picture(name: str, data: bytes) -> Picture:
    image, _ = open_flat(name, data, COVER_PX)
    image.thumbnail((COVER_PX, COVER_PX), Image.Resampling.LANCZOS)
    return Picture(name, encode(image, as_jpeg=True), *image.size)


def _read_face(name: str, data: bytes) -> Picture:
    # The subject may be a small part of a photo, so margins go before any pixels do.
    image, is_jpeg = open_flat(name, data, 3 * FACE_PX)
    image = trimmed(name, image)
    image.thumbnail((FACE_PX, FACE_PX), Image.Resampling.LANCZOS)
    return Picture(name, encode(image, is_jpeg), *image.size)


def _in_one_format(files: list[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    paths = [PurePosixPath(path.casefold()) for path, _ in files]
    present = {(path.stem, path.suffix) for path in paths}

    def is_spare(path: PurePosixPath) -> bool:
        best = next((each for each in _BEST_FIRST if (path.stem, each) in present), path.suffix)
        return path.suffix != best and path.suffix in (*_BEST_FIRST, *_NEVER_READ)

    return [file for file, path in zip(files, paths, strict=True) if not is_spare(path)]


def _unpacked(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    total = 0
    for given, data in files:
        path = normalize("NFC", given.replace("\\", "/"))
        if (total := total + len(data)) > limits.UPLOAD_BYTES:
            raise Refusal(
                f"With {path}, the files come to more than {limits.UPLOAD_BYTES // limits.MB} MB. "
                "Add fewer at a time."
            )
        if is_litter(PurePosixPath(path).name):
            continue
        if not is_zip(data) or PurePosixPath(path).suffix.lower() in PAPERWORK:
            yield path, data
            continue
        for inner, content in unzip(path, data):
            if is_zip(content) and PurePosixPath(inner).suffix.lower() not in PAPERWORK:
                raise Refusal(f"{path} holds another zip, {inner}. Unpack it and choose that one.")
            yield f"{path}/{inner}", content


def _natural(path: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.lower())]
