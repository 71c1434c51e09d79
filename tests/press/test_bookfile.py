import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from apps.figures.pictures.pack import FacePack
from apps.figures.pictures.reading import read_cover_picture, read_pictures
from apps.press.archives import zipped
from apps.press.assets import Assets
from apps.press.bookfile import book_file_text, read_book_data
from apps.press.bundle import load_book, read_bundle, write_bundle
from apps.press.manuscripts import manuscript_of
from apps.press.names import file_stem
from apps.press.rules import check_book
from apps.refusal import Refusal
from tests.press.pictures import picture_files
from tests.projects.drawing import NAMES, picture_bytes

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.toml"))
CLEAN = 'title = "Café Dominoes"\n\n[[sections]]\ncount = 30\n'
DATA = {"title": "Café Dominoes", "sections": [{"count": 30}]}


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace('"Café Dominoes"', "“Café Dominoes”").encode(),
        CLEAN.replace(" = ", "\xa0=\xa0").encode(),
        json.dumps(DATA).encode("utf-8-sig"),
        f"```toml\n{CLEAN}```\n".encode(),
        f"```json\n{json.dumps(DATA)}\n```".encode(),
    ],
)
def test_a_book_file_reads_the_same_however_it_was_saved(saved):
    assert read_book_data(saved) == DATA


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "empty"),
        (b"trim = 6x9", "line 1"),
        (b'{"title": "A",}', "line 1"),
        (b'// mine\n{"title": "A"}', "JSON allows no comments"),
        (b'{"title": "A", "title": "B"}', "twice"),
        (b"{\\rtf1 title}", "rich text"),
        (b"a = " + b"[" * 5000, "too deeply"),
        (b"#" * 3_000_000, "over 2 MB"),
    ],
    ids=range(8),
)
def test_a_broken_book_file_is_refused_with_the_cause(saved, cause):
    with pytest.raises(Refusal, match=cause):
        read_book_data(saved)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_book_survives_being_written_and_read(path):
    spec, _ = load_book(path)
    assert check_book(read_book_data(book_file_text(spec.to_data()).encode())) == spec


def test_damaged_book_files_are_read_or_refused_and_never_crash():
    dice = random.Random(8)
    pieces = [
        b"\n",
        b"=",
        b'"',
        b"[",
        b"]]",
        b"-1",
        b"1e999",
        b"nan",
        b"true",
        b"{}",
        b"\xff",
        b"\0",
    ]
    pieces += [b"2026-01-01", b"9" * 30, b"\nboards = 3\n", b"\nimages = []\n", b"\ncover = 1\n"]
    accepted = 0
    for _ in range(1500):
        data = bytearray(dice.choice(EXAMPLES).read_bytes())
        at = dice.choice([dice.randrange(len(data)), data.find(b"= ", dice.randrange(200)) + 2])
        data[at : dice.choice([at, at + 3, data.find(b"\n", at)])] = dice.choice(pieces)
        with suppress(Refusal):
            check_book(read_bundle(bytes(data))[0])
            accepted += 1
    assert 100 < accepted < 1400


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "marks").mkdir()
    for name, data in [*picture_files(3), (".DS_Store", b"\0")]:
        (tmp_path / "marks" / name).write_bytes(data)
    (tmp_path / "mine.txt").write_text("0120/0211/1022", "utf-16")
    (tmp_path / "book.toml").write_text(
        'title = "T"\n[[sections]]\nboards = "mine.txt"\nfaces = "images"\nimages = "marks/"\n'
    )
    return tmp_path


def test_build_finds_boards_and_pictures_beside_the_book_file(folder):
    spec, assets = load_book(folder / "book.toml")
    assert manuscript_of(spec).recipes[0].imported.board.game_id == "2:012002111022"
    assert len(assets.packs["marks/"].pictures) == 3


def test_a_book_with_pictures_travels_as_a_zip(folder):
    spec, assets = load_book(folder / "book.toml")
    suffix, data = write_bundle(spec.to_data(), assets)
    settings, unpacked = read_bundle(data)
    pack = unpacked.packs[settings["sections"][0]["images"]]
    assert suffix == ".zip"
    assert [picture.label for picture in pack.pictures] == ["mark a", "mark b", "mark c"]
    assert manuscript_of(check_book(settings)).recipes == manuscript_of(spec).recipes
    assert Assets.from_zip(assets.to_zip()) == assets


def test_pictures_come_back_from_a_zip_with_their_names_order_and_every_pixel():
    names = ["10_dog.jpg", "01_cat.png", "2 owl?.png", "IMG_4.jpg"]
    files = [
        (name, picture_bytes(shape, 2000, "JPEG" if name.endswith("jpg") else "PNG"))
        for name, shape in zip(names, NAMES, strict=False)
    ]
    pack = FacePack(read_pictures(files)[::-1], "Farm/Zoo etc.")
    cover = read_cover_picture("My front.png", picture_bytes("kite"))
    section = {"count": 5, "faces": "images", "images": "7"}
    book = {"title": "T", "sections": [section, {"count": 5, "images": "8"}]}
    _, data = write_bundle(book | {"cover": {"picture": "3"}}, Assets({"7": pack}, cover))
    settings, assets = read_bundle(data)
    assert assets == Assets({settings["sections"][0]["images"]: pack}, cover)
    assert "images" not in settings["sections"][1]


def test_an_upload_cannot_reach_the_servers_files(folder):
    text = f'title = "T"\n[[sections]]\nboards = "{folder / "mine.txt"}"\n'.encode()
    for upload in (text, zipped([("book.toml", text)])):
        with pytest.raises(Refusal, match="nothing at") as refused:
            read_bundle(upload)
        assert refused.value.setting == "sections.0.boards"


@pytest.mark.parametrize(
    ("title", "stem"),
    [("Łódź: Kid’s “Best”", "lodz-kids-best"), ("../..\r\n", "book"), ("a" * 90, "a" * 40)],
)
def test_any_title_makes_a_safe_file_name(title, stem):
    assert file_stem(title) == stem
