from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from apps.pdfread.document import read_document
from apps.pdfread.marks import Picture, flattened
from apps.pdfread.raster import page_image, page_text
from apps.press.assets import Assets
from apps.press.bundle import read_bundle, write_bundle
from apps.press.ownfiles.pictures import read_picture
from apps.press.planning import plan_edition
from apps.press.rules import check_book
from apps.proofing.ownfiles import check_own_files
from apps.proofing.preflight.interior import preflight
from apps.refusal import Refusal
from apps.typesetting.interior import render_pages
from apps.typesetting.layout.page_kind import PageKind
from tests.typesetting.books import SMALL, planned_text, planning_faults, samples, spec_of

ADDRESS = "https://example.com/review?book=B0EXAMPLE1"
KINDS = ("belongs-to", "review", "progress", "certificate", "series", "notes")
SECTIONS = [
    {"size": 4, "count": 12, "difficulty": "trivial", "title": "Warm-up"},
    {"size": 4, "count": 11, "difficulty": "basic", "title": "Onward"},
]


def covers(count):
    files = {}
    for volume in range(2, 2 + count):
        out, name = BytesIO(), f"volume-{volume}.jpg"
        Image.new("RGB", (600, 900), (15 * volume, 90, 160)).save(out, "JPEG")
        files[name] = read_picture(name, out.getvalue())
    return files


def plan_with(*pages, files=None, **changes):
    pages = [{"at": "front"} | page for page in pages]
    return plan_edition(
        spec_of(sections=SECTIONS, pages=pages, **changes), Assets(files=files or {})
    )


def every_kind(files, **changes):
    keys = {"review": {"qr": ADDRESS}, "series": {"covers": list(files)}}
    pages = ({"kind": kind} | keys.get(kind, {}) for kind in KINDS)
    return plan_with(*pages, files=files, **changes)


def added_text(plan):
    return planned_text(plan, *plan.pages_of(PageKind.ADDED))


def pictures_on(pdf, page):
    with read_document(pdf) as document:
        marks = flattened(document.sheets[page - 1].drawing.marks)
        return sum(isinstance(mark, Picture) for mark in marks)


def scanned(pdf, page, dpi=150):
    return [code.text for code in zxingcpp.read_barcodes(page_image(pdf, page, dpi))]


@pytest.mark.parametrize(
    ("theme", "printing"),
    [
        ("classic", {"trim": "5x8"}),
        ("modern", {"trim": "5x8", "large_print": True}),
        ("playful", {"trim": "6x9", "large_print": True}),
    ],
)
def test_the_ready_made_pages_pass_preflight_and_the_code_scans(theme, printing):
    plan = every_kind(covers(3), theme=theme, print=printing)
    added = plan.pages_of(PageKind.ADDED)
    pdf = render_pages(plan, samples(plan), range(1, added[-1] + 1))
    report = preflight(pdf, plan.format, least_type_pt=plan.design.least_type_pt)
    _, review, progress, _, series, _ = added

    assert [check for check in report.failures if check.name != "page-count"] == []
    assert not list(planning_faults(plan))
    assert scanned(pdf, review) == [ADDRESS]
    assert ADDRESS in "".join(page_text(pdf, review).split())
    assert {"Warm-up", "Onward", *map(str, range(1, 24))} <= set(page_text(pdf, progress).split())
    assert [pictures_on(pdf, page) for page in (review, series)] == [0, 3]


@pytest.mark.parametrize(
    ("typed", "content"),
    [
        ("example.com/books", "https://example.com/books"),
        ("https://example.com/bücher", "https://example.com/b%C3%BCcher"),
        ("https://example.com/" + "a1" * 240, "https://example.com/" + "a1" * 240),
    ],
    ids=["bare", "accented", "longest"],
)
def test_a_text_page_prints_a_code_that_scans(typed, content):
    plan = plan_with({"qr": typed}, print={"trim": "5x8"})
    pdf = render_pages(plan, samples(plan), plan.pages_of(PageKind.ADDED))

    assert scanned(pdf, 1, 200) == [content]


@pytest.mark.parametrize("typed", ["my shop", "books", "me@example.com", "ftp://example.com"])
def test_what_is_no_web_address_is_refused(typed):
    with pytest.raises(Refusal, match="is not a web address") as refused:
        check_book(SMALL | {"pages": [{"kind": "review", "qr": typed}]})

    assert refused.value.setting == "pages.0.qr"


def test_a_title_and_a_text_replace_the_usual_words():
    plan = plan_with({"kind": "review", "title": "A Favor", "text": "Tell a friend."})

    assert "Tell a friend." in added_text(plan) and "honest" not in added_text(plan)
    assert "A Favor" in [entry.title for entry in plan.entries]


def test_notes_have_as_many_pages_as_were_asked_for():
    assert len(plan_with({"kind": "notes", "count": 3}).pages_of(PageKind.ADDED)) == 3


def test_covers_that_would_be_too_small_run_onto_another_page():
    files = covers(12)
    page = {"kind": "series", "covers": list(files), "qr": ADDRESS}
    plan = plan_with(page, files=files, print={"trim": "5x8", "large_print": True})

    assert len(plan.pages_of(PageKind.ADDED)) > 1 and not list(planning_faults(plan))
    assert all(f"Volume {number}" in added_text(plan) for number in range(2, 14))


def test_a_series_page_with_no_covers_is_printed_with_a_warning():
    (check,) = check_own_files(plan_with({"kind": "series"}))

    assert check.warning and "shows no covers" in check.message


def test_a_missing_cover_is_refused_by_name():
    with pytest.raises(Refusal, match=r"volume-3\.jpg") as refused:
        plan_with({"kind": "series", "covers": list(covers(2))}, files=covers(1))

    assert refused.value.setting == "pages.0.covers"


def test_covers_travel_in_a_zip_with_their_book_file():
    first, second = covers(2).values()
    files = {"art/two.jpg": first, "three.jpg": second}
    settings = SMALL | {"pages": [{"kind": "series", "covers": list(files)}]}

    read, assets = read_bundle(write_bundle(settings, Assets(files=files))[1])

    assert read["pages"][0]["covers"] == ["two.jpg", "three.jpg"] == list(assets.files)
