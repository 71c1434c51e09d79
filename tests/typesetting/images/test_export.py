import csv
import json
from io import BytesIO, StringIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from apps.book.export import ExportSettings
from apps.pdfread.raster import page_text
from apps.refusal import Refusal
from apps.typesetting.images.export import check_export, write_images
from tests.typesetting.artwork import plain_plan, samples

SECTIONS = [
    {"title": '=HYPERLINK("x") é', "count": 1, "size": 3},
    {"count": 1, "size": 3, "difficulty": "ambiguous", "max_solutions": 2},
    {"kind": "domino-solitaire", "count": 1},
]


@pytest.fixture(scope="module")
def plan():
    return plain_plan(print={"target": "digital"}, sections=SECTIONS, author="A. Press", year=2027)


def exported(plan, progress=None, **options):
    out = BytesIO()
    write_images(plan, samples(plan), ExportSettings(**{"dpi": 72} | options), out, progress)
    return out.getvalue()


def files_of(plan, **options):
    with ZipFile(BytesIO(exported(plan, **options))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_every_puzzle_and_answer_is_there_in_every_format_and_in_both_indexes(plan):
    files = files_of(plan)
    stems = "puzzle-001 answer-001 puzzle-002 answer-002-01 answer-002-02 puzzle-003 answer-003"
    kinds = ("png", "jpg", "svg", "pdf")
    pictures = {f"{kind}/{stem}.{kind}" for kind in kinds for stem in stems.split()}
    assert set(files) == pictures | {"index.csv", "index.json", "terms-of-use.txt"}
    rows = list(csv.DictReader(StringIO(files["index.csv"].decode("utf-8-sig"))))
    assert pictures <= {name for row in rows for value in row.values() for name in value.split()}
    records = json.loads(files["index.json"])["puzzles"]
    assert records[1]["answer_files"]["svg"] == ["svg/answer-002-01.svg", "svg/answer-002-02.svg"]
    assert [record["game"] for record in records] == ["Domino Logic"] * 2 + ["Domino Solitaire"]
    assert Image.open(BytesIO(files["jpg/answer-003.jpg"])).format == "JPEG"
    assert ElementTree.fromstring(files["svg/puzzle-003.svg"]).tag.endswith("svg")


@pytest.mark.parametrize(("tile_stack", "marks"), [(False, 20), (True, 40)])
def test_a_picture_shows_the_indexed_board_with_or_without_the_stack(plan, tile_stack, marks):
    files = files_of(plan, formats=["pdf"], tile_stack=tile_stack)
    grid = json.loads(files["index.json"])["puzzles"][0]["grid"]
    printed = "".join(page_text(files["pdf/puzzle-001.pdf"], 1).split())
    assert printed.startswith("".join(str(face) for row in grid for face in row))
    assert len(printed) == marks


def test_pixels_follow_the_chosen_resolution(plan):
    image = Image.open(BytesIO(files_of(plan, formats=["png"], dpi=200)["png/answer-001.png"]))
    assert image.width == 5.25 * 200
    assert image.info["dpi"] == pytest.approx((200, 200), abs=0.1)


def test_a_title_cannot_run_as_a_formula(plan):
    files = files_of(plan, formats=["svg"])
    row = next(csv.DictReader(StringIO(files["index.csv"].decode("utf-8-sig"))))
    assert row["section"] == "'=HYPERLINK(“x”) é"


def test_the_terms_are_the_publishers_own(plan):
    terms = files_of(plan, formats=["svg"], terms="One classroom only.")["terms-of-use.txt"]
    assert terms.decode() == "Domino Logic\n© 2027 A. Press\n\nOne classroom only.\n"


def test_an_export_reports_progress_and_is_the_same_each_time(plan):
    done = []
    assert exported(plan, done.append) == exported(plan)
    assert done == [1, 2, 3]


def test_an_export_too_large_to_draw_is_refused_with_a_resolution_that_is_not():
    plan = plain_plan(print={"target": "digital"}, sections=[{"count": 1000, "per_page": 4}])
    with pytest.raises(Refusal, match="2,000 pictures at 1200 dpi") as refusal:
        check_export(plan, ExportSettings(dpi=1200))
    check_export(plan, ExportSettings(dpi=refusal.value.fix["export.dpi"]))
    check_export(plan, ExportSettings(dpi=1200, formats=["svg", "pdf"]))
