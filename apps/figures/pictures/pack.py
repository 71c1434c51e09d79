"""Pictures that have been read and cleaned, and face packs of them."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath

from apps.figures.fonts import missing_characters

LONGEST_LABEL = 12
# What cameras, scanners and drawing programs call a file that nobody has named.
UNNAMED = re.compile(
    r"\b(img|image|dsc[fn]?|pxl|photo|pic|picture|scan|screen ?shot|untitled|file|face|copy)\b"
)


@dataclass(frozen=True)
class Picture:
    """`data` is an upright sRGB picture with no transparency and no metadata, as PNG or JPEG."""

    name: str
    data: bytes = field(repr=False)
    width: int
    height: int

    @classmethod
    def stored(cls, name: str, data: bytes) -> "Picture":
        """A picture from the `data` of one that was read before."""
        from PIL import Image

        with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as image:
            return cls(name, data, *image.size)

    @property
    def media_type(self) -> str:
        return "image/jpeg" if self.data.startswith(b"\xff\xd8") else "image/png"

    @property
    def label(self) -> str:
        """What the file's name says the picture is ("03_Red-Fox.png" is "red fox"), if anything."""
        stem = re.sub(r"^\d+[\W_]*", "", PurePosixPath(self.name).stem)
        words = " ".join(re.sub(r"[_\-.]", " ", stem).lower().split())
        is_wording = words.replace(" ", "").isalpha() and not UNNAMED.search(words)
        fits = len(words) <= LONGEST_LABEL and not missing_characters(words)
        return words if is_wording and fits else ""


@dataclass(frozen=True)
class FacePack:
    """Pictures in order: the first is face 0."""

    pictures: tuple[Picture, ...]
    name: str = ""

    @property
    def is_labeled(self) -> bool:
        labels = [picture.label for picture in self.pictures[:16]]
        return all(labels) and len(set(labels)) == len(labels)
