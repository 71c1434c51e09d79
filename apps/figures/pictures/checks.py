"""Whether a face pack can print a set: enough pictures, fine enough, and no two alike."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import ceil

from PIL import Image, ImageChops, ImageFilter, ImageOps

from apps.figures.pictures.inking import pixels_of
from apps.figures.pictures.pack import FacePack, Picture
from apps.house import PICTURE_DPI
from apps.refusal import Refusal

MOST_FACES = 16
# A picture on a double-six board that fills a Letter page.
USUAL_SIDE_IN = 0.65
# About what the eye takes in of a small cell at a glance.
GLANCE_PX = 24
# Two pictures are alike unless this share of a glance differs by this many levels of 255.
TELLING_SHARE, TELLING_LEVELS = 0.02, 36


def check_pack(pack: FacePack, size: int, side_in: float, color: bool) -> None:
    """Refuses a pack that cannot print the double-`size` set with pictures `side_in` long."""
    have, need = len(pack.pictures), size + 1
    if have < need:
        last = f", ending with {pack.pictures[-1].name}" if have else ""
        smaller = f", or choose size {have - 1}" if have > 2 else ""
        raise Refusal(
            f"A size-{size} set needs {need} pictures, and {_title(pack)} has {have}{last}. "
            f"Add {need - have} more{smaller}.",
            "images",
        )
    used = pack.pictures[:need]
    for problem in (*_coarse(used, side_in), *_look_alikes(used, color)):
        raise Refusal(problem, "images")


def pack_warnings(pack: FacePack) -> list[str]:
    """What a publisher should know of a pack before choosing it for a book."""
    have, used = len(pack.pictures), pack.pictures[:MOST_FACES]
    warnings = [*_coarse(used, USUAL_SIDE_IN), *_look_alikes(used, color=False)]
    if have < 3:
        warnings.insert(0, f"The smallest set needs 3 pictures. Add {3 - have} more.")
    elif have < 7:
        warnings.insert(
            0,
            f"{have} pictures are enough for sizes up to {have - 1}. "
            f"The usual size, 6, needs 7: add {7 - have} more.",
        )
    if have >= 3 and not pack.is_labeled:
        warnings.append(
            "Hints and lessons will say “picture 1”, “picture 2” and so on. To have them say "
            "“fox”, give each file a short name of its own, such as fox.png."
        )
    return warnings


def _title(pack: FacePack) -> str:
    return f"the face pack “{pack.name}”" if pack.name else "the face pack"


def _coarse(pictures: tuple[Picture, ...], side_in: float) -> Iterator[str]:
    need = ceil(side_in * PICTURE_DPI)
    for picture in pictures:
        if (have := max(picture.width, picture.height)) < need:
            yield (
                f"{picture.name} is too coarse to print {side_in:.2f} inches across: without its "
                f"margins it has {have} pixels, or {int(have / side_in)} dpi, and "
                f"{PICTURE_DPI} dpi takes {need}. Use a larger picture, or more puzzles a page."
            )


@lru_cache(maxsize=32)
def _look_alikes(pictures: tuple[Picture, ...], color: bool) -> tuple[str, ...]:
    """Gray decides in color books too, for the sake of color-blind readers."""
    who = "to a color-blind reader" if color else "in black ink"
    glances = [(picture.name, _glance(picture)) for picture in pictures]
    return tuple(
        f"{name} and {other_name} look alike in gray, as they would {who}. "
        "Replace one with a picture of another shape."
        for (name, glance), (other_name, other) in combinations(glances, 2)
        if sum(ImageChops.difference(glance, other).histogram()[TELLING_LEVELS:])
        < TELLING_SHARE * GLANCE_PX**2
    )


@lru_cache(maxsize=64)
def _glance(picture: Picture) -> Image.Image:
    with pixels_of(picture) as image:
        small = ImageOps.pad(image.convert("L"), (4 * GLANCE_PX,) * 2, color=255)
    return small.filter(ImageFilter.BoxBlur(1)).reduce(4)
