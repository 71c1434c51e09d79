"""Small pictures that differ by shape, as a publisher would upload them."""

import zipfile
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

NAMES = ("sail", "kite", "ring", "post", "cross")


def picture_bytes(name, side=600, kind="PNG"):
    image = Image.new("RGB", (side, side), "white")
    draw, far, half = ImageDraw.Draw(image), side - 1, side // 2
    match name:
        case "sail":
            draw.polygon([(0, far), (far, far), (0, 0)], fill="navy")
        case "kite":
            draw.polygon([(half, 0), (far, half), (half, far), (0, half)], fill="darkred")
        case "ring":
            draw.ellipse((0, 0, far, far), outline="darkgreen", width=side // 8)
        case "post":
            draw.rectangle((side * 0.4, 0, side * 0.6, far), fill="black")
        case _:
            draw.line((0, 0, far, far), fill="purple", width=side // 8)
            draw.line((0, far, far, 0), fill="purple", width=side // 8)
    out = BytesIO()
    image.save(out, kind)
    return out.getvalue()


def uploads(names=NAMES):
    return [SimpleUploadedFile(f"{name}.png", picture_bytes(name)) for name in names]


def zip_bytes(files):
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()
