"""A page of a publisher's PDF as a picture: for what cannot be printed as it is, and previews."""

from apps.figures.model import Raster
from apps.figures.ownfiles.model import Edges
from apps.figures.pictures.inking import encode
from apps.pdfread.raster import page_image
from apps.units import INCH_PT

# Past this a page is mostly photographs, which JPEG holds in a tenth of the room.
_MOST_PNG_BYTES = 1_500_000


def rendered(pdf: bytes, index: int, shown: Edges, dpi: float, color: bool) -> Raster:
    left, top, right, bottom = (round(edge * dpi / INCH_PT) for edge in shown)
    image = page_image(pdf, index + 1, dpi)
    image = image.crop((left, top, min(right, image.width), min(bottom, image.height)))
    if not color:
        image = image.convert("L")
    data = encode(image, as_jpeg=False)
    if len(data) > _MOST_PNG_BYTES:
        data = encode(image, as_jpeg=True)
    return Raster(data, image.width, image.height, gray=not color)
