"""Small boards, pictures and plans for the tests of figures, faces, covers and exports."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageDraw

from apps.dominosa.board import Board
from apps.figures.pdf import figure_pdf
from apps.figures.pictures.pack import FacePack
from apps.figures.pictures.reading import read_pictures
from apps.pdfread.raster import page_image
from apps.press.planner import plan_book
from apps.press.rules import check_book

BOARD = Board([[0, 0, 1, 2], [1, 1, 0, 2], [2, 0, 1, 2]])
TILING = (
    ((0, 0), (0, 1)),
    ((0, 2), (1, 2)),
    ((0, 3), (1, 3)),
    ((1, 0), (1, 1)),
    ((2, 0), (2, 1)),
    ((2, 2), (2, 3)),
)


def drawn(figure, dpi=72):
    return page_image(figure_pdf(figure), 1, dpi)


def emblem(index, side=400, color="#c03020"):
    """One of 16 unlike pictures: a frame, with the quarters that spell `index` filled in."""
    image = Image.new("RGB", (side, side), "white")
    pen, half = ImageDraw.Draw(image), side // 2
    pen.rectangle((0, 0, side - 1, side - 1), outline=color, width=max(1, side // 20))
    for bit in range(4):
        if index >> bit & 1:
            left, top = bit % 2 * half, bit // 2 * half
            pen.rectangle((left, top, left + half, top + half), fill=color)
    return image


def saved(image, kind="PNG", **options):
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def zipped(files, method=ZIP_DEFLATED):
    out = BytesIO()
    with ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def emblem_pack(count, side=400):
    files = [(f"{index}.png", saved(emblem(index, side))) for index in range(count)]
    return FacePack(read_pictures(files), "Emblems")


def plain_plan(packs=None, **settings):
    matter = {"tactics": False, "worked_example": False}
    book = {"title": "Domino Logic", "sections": [{"count": 40, "size": 4}], "matter": matter}
    return plan_book(check_book(book | settings), packs or {})


def samples(plan):
    return [plan.sample(place.number) for place in plan.places]
