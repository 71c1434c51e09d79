"""A publisher's own picture as a figure."""

from apps.figures.model import Figure, Image
from apps.figures.pictures.inking import raster_of
from apps.figures.pictures.pack import Picture
from apps.house import PICTURE_DPI
from apps.units import INCH_PT


def sharp_size(picture: Picture, width_pt: float, height_pt: float) -> tuple[float, float]:
    """The largest size within these at which the picture prints sharp."""
    pixel_pt = min(INCH_PT / PICTURE_DPI, width_pt / picture.width, height_pt / picture.height)
    return picture.width * pixel_pt, picture.height * pixel_pt


def picture_figure(picture: Picture, width_pt: float, height_pt: float, color: bool) -> Figure:
    image = Image(0, 0, width_pt, height_pt, raster_of(picture, color))
    return Figure(width_pt, height_pt, (image,))
