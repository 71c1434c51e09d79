import random
import struct
import zlib
from unicodedata import normalize
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps, ImageStat, PngImagePlugin

from apps import limits
from apps.figures.pictures.inking import pixels_of
from apps.figures.pictures.pack import Picture
from apps.figures.pictures.reading import read_cover_picture, read_pictures
from apps.refusal import Refusal
from tests.typesetting.artwork import emblem, saved, zipped

CLEAN = emblem(1, 200)
PNG = saved(CLEAN)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def from_a_phone(kind="JPEG", **options):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Phone"
    return saved(CLEAN.rotate(90), kind, exif=exif, quality=95, **options)


def cut_out():
    """Black where it is transparent, as drawing programs leave it."""
    opacity = CLEAN.convert("L").point(lambda level: 255 * (level < 250))
    image = Image.new("RGBA", (300, 260))
    image.paste(CLEAN, (70, 20), opacity)
    return image


def sixteen_bit():
    return saved(CLEAN.convert("L").convert("I").point(lambda level: level * 257).convert("I;16"))


SPELLINGS = {
    "sideways phone photo": from_a_phone,
    "phone photo with a depth map": lambda: from_a_phone(
        "MPO", save_all=True, append_images=[emblem(6)]
    ),
    "sideways WebP": lambda: from_a_phone("WEBP"),
    "CMYK JPEG": lambda: saved(CLEAN.convert("CMYK"), "JPEG", quality=95),
    "progressive JPEG": lambda: saved(CLEAN, "JPEG", progressive=True, quality=95),
    "gray JPEG": lambda: saved(CLEAN.convert("L"), "JPEG", quality=95),
    "color profile": lambda: saved(CLEAN, icc_profile=SRGB),
    "broken color profile": lambda: saved(CLEAN, icc_profile=b"nonsense"),
    "broken camera notes": lambda: saved(CLEAN, "JPEG", exif=b"Exif\0\0MM\0*\xff\xff", quality=95),
    "white margins": lambda: saved(ImageOps.expand(CLEAN, (5, 40, 90, 3), "#fbfbfa")),
    "transparent PNG": lambda: saved(cut_out()),
    "transparent gray PNG": lambda: saved(cut_out().convert("LA")),
    "transparent palette PNG": lambda: saved(cut_out().quantize(8)),
    "transparent WebP": lambda: saved(cut_out(), "WEBP", lossless=True),
    "animated WebP": lambda: saved(CLEAN, "WEBP", save_all=True, append_images=[emblem(6, 200)]),
    "16-bit PNG": sixteen_bit,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_picture_reads_the_same_however_it_was_saved(spelling):
    [picture] = read_pictures([("any.png", SPELLINGS[spelling]())])
    image = pixels_of(picture)
    assert (image.mode, image.size) == ("RGB", CLEAN.size)
    difference = ImageChops.difference(image.convert("L"), CLEAN.convert("L"))
    assert ImageStat.Stat(difference).mean[0] < 3
    assert Picture.stored("any.png", picture.data) == picture


def test_a_cameras_notes_stay_out_of_the_book():
    assert b"Secret Phone" in from_a_phone()
    assert b"Secret Phone" not in read_pictures([("a.jpg", from_a_phone())])[0].data
    assert b"Secret Phone" not in read_cover_picture("a.jpg", from_a_phone()).data


def test_a_macs_zip_gives_its_pictures_in_natural_order():
    accented = normalize("NFD", "10 hérisson.png")
    # A Mac does not mark its names as UTF-8, so the name goes in after the zip is made.
    stand_in = "x" * len(accented.encode())
    files = {
        "Zoo/": b"",
        f"Zoo/{stand_in}": PNG,
        "Zoo/2_Red-Fox.PNG": PNG,
        "Zoo/.DS_Store": b"\0\0\0\1Bud1",
        "Zoo/Thumbs.db": b"\xd0\xcf",
        "Zoo/License.pdf": b"%PDF-1.4",
        "__MACOSX/Zoo/._2_Red-Fox.PNG": b"\0\5\x16\7",
    }
    data = zipped(files).replace(stand_in.encode(), accented.encode())
    assert [picture.label for picture in read_pictures([("Zoo.zip", data)])] == [
        "red fox",
        "hérisson",
    ]


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


def locked():
    data = bytearray(zipped({"a.png": PNG}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"just words", "not a picture"),
        (PNG[: len(PNG) // 2], "damaged"),
        (saved(CLEAN, "JPEG")[:900], "damaged"),
        (saved(CLEAN, "GIF"), "is a GIF"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "iPhone"),
        (saved(Image.new("RGBA", (50, 50))), "blank"),
        (claiming(9_000, 9_000), "million pixels"),
        (claiming(90_000, 90_000), "million pixels"),
        (zipped({"a.png": PNG})[:-30], "damaged or incomplete zip"),
        (zipped({"a.png": PNG}, ZIP_BZIP2), "unusual"),
        (zipped({"more.zip": zipped({"a.png": PNG})}), "another zip"),
        (zipped({f"{n}.png": b"" for n in range(limits.ZIP_ENTRIES + 1)}), "the limit is"),
        (locked(), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_by_name(data, cause):
    with pytest.raises(Refusal, match=f"culprit.*{cause}"):
        read_pictures([("fine.png", PNG), ("culprit", data)])


def test_half_a_picture_is_refused_even_after_weasyprint_has_told_pillow_to_allow_it(monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    with pytest.raises(Refusal, match="damaged or incomplete"):
        read_pictures([("half.png", PNG[: len(PNG) // 2])])


def test_an_enormous_file_is_refused_loose_or_zipped():
    data = PNG + bytes(limits.PICTURE_BYTES)
    for file in [("big.png", data), ("all.zip", zipped({"big.png": data}))]:
        with pytest.raises(Refusal, match=r"big\.png.*limit"):
            read_pictures([file])


def test_too_many_pictures_and_none_are_refused():
    with pytest.raises(Refusal, match="one too many"):
        read_pictures((f"{n}.png", PNG) for n in range(limits.PICTURES_PER_PACK + 1))
    with pytest.raises(Refusal, match=r"No pictures.*notes\.txt"):
        read_pictures([("a.zip", zipped({"notes.txt": b"hello"}))])


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")
def test_no_damage_to_a_file_gives_anything_but_a_picture_or_a_refusal():
    chance, outcomes = random.Random(1), set()
    small = emblem(1, 24)
    files = [saved(small, icc_profile=SRGB), from_a_phone(), saved(small, "WEBP")]
    files += [zipped({"a.png": saved(small)}), zipped({"a.png": saved(small)}, ZIP_STORED)]
    for _ in range(1_000):
        data = bytearray(chance.choice(files))
        for _ in range(chance.randint(1, 4)):
            data[chance.randrange(min(len(data), 300))] = chance.randrange(256)
        try:
            outcomes.add(len(read_pictures([("a", bytes(data))])))
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {1, "refused"}


def test_a_jpeg_that_lacks_only_its_end_marker_is_read_whole():
    jpeg = saved(CLEAN, "JPEG")

    assert read_pictures([("a.jpg", jpeg[:-2])]) == read_pictures([("a.jpg", jpeg)])


def test_a_png_with_megabytes_of_notes_is_read():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "history " * 1_000_000, zip=True)

    (picture,) = read_pictures([("a.png", saved(CLEAN, pnginfo=notes))])

    assert picture == read_pictures([("a.png", PNG)])[0]


def test_a_sideways_photo_is_turned_whatever_its_other_notes_say():
    # Its orientation, and then a Software tag that is a fraction where text is due.
    tags = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0) + struct.pack("<HHII", 0x0131, 10, 1, 38)
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + struct.pack("<Iii", 0, -1, 2)

    picture = read_cover_picture("a.jpg", saved(CLEAN.resize((200, 100)), "JPEG", exif=exif))

    assert (picture.width, picture.height) == (100, 200)


def test_each_picture_is_read_once_however_many_formats_it_comes_in():
    jpeg, svg = saved(CLEAN, "JPEG"), b"<svg/>"
    files = [("svg/Cat.svg", svg), ("jpg/cat.jpg", jpeg), ("png/cat.png", PNG), ("dog.jpg", jpeg)]

    assert {each.name for each in read_pictures(files)} == {"cat.png", "dog.jpg"}
    with pytest.raises(Refusal, match=r"fox\.svg is an SVG"):
        read_pictures([*files, ("fox.svg", svg)])


def test_a_huge_picture_is_shrunk_to_what_print_needs(monkeypatch):
    monkeypatch.setattr("apps.figures.pictures.cleaning.KEPT_PIXELS", 150 * 130)

    shrunk = pixels_of(read_cover_picture("a.png", saved(cut_out())))

    assert shrunk.size == (150, 130)
    assert min(shrunk.getpixel((2, 2))) > 250


def test_a_cameras_photo_keeps_the_height_that_an_a4_cover_needs():
    photo = saved(Image.new("L", (6000, 4000), 90), "JPEG")

    assert read_cover_picture("a.jpg", photo).height == 4000
