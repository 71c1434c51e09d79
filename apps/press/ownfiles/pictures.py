"""A publisher's picture in; upright, flat pixels with no camera's notes out."""

from io import BytesIO

from PIL import Image

from apps.figures.pictures.cleaning import open_flat
from apps.figures.pictures.inking import encode
from apps.figures.pictures.pack import Picture

# Over 300 dpi across the widest whole cover.
_LONGEST_PX = 6_600
# Past this it is a photograph, which JPEG holds in a tenth of the room.
_MOST_PNG_BYTES = 12_000_000


def read_picture(name: str, data: bytes) -> Picture:
    """Reading what this gives back gives the same again."""
    image, is_jpeg = open_flat(name, data, _LONGEST_PX)
    if is_jpeg and _is_clean(data):
        return Picture(name, data, *image.size)
    image.thumbnail((_LONGEST_PX, _LONGEST_PX), Image.Resampling.LANCZOS)
    cleaned = encode(image, is_jpeg)
    if not is_jpeg and len(cleaned) > _MOST_PNG_BYTES:
        cleaned = encode(image, as_jpeg=True)
    return Picture(name, cleaned, *image.size)


def _is_clean(jpeg: bytes) -> bool:
    """A JPEG loses a little each time that it is saved, so one with nothing to remove is kept."""
    with Image.open(BytesIO(jpeg)) as image:
        has_notes = any(not str(key).startswith("jfif") for key in image.info)
        is_plain = image.mode == "RGB" and max(image.size) <= _LONGEST_PX
        return is_plain and not has_notes and jpeg.endswith(b"\xff\xd9")
