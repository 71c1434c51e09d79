"""Pictures in a book's ink, encoded as a PDF can hold them."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from apps.figures.model import Raster
from apps.figures.pictures.pack import Picture


def pixels_of(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.data), formats=("PNG", "JPEG"))


def encode(image: Image.Image, as_jpeg: bool) -> bytes:
    """The pixels alone: a camera's notes, its place on the map among them, stay out of the book."""
    bare, out = image.copy(), BytesIO()
    bare.info.clear()
    if as_jpeg:
        bare.save(out, "JPEG", quality=93, subsampling=0)
    else:
        bare.save(out, "PNG")
    return out.getvalue()


@lru_cache(maxsize=64)
def raster_of(picture: Picture, color: bool) -> Raster:
    with pixels_of(picture) as image:
        mode = "RGB" if color else "L"
        is_jpeg = image.format == "JPEG"
        data = picture.data if image.mode == mode else encode(image.convert(mode), is_jpeg)
    return Raster(data, picture.width, picture.height, gray=not color)
