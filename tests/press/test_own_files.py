from io import BytesIO

import pikepdf
import pytest

from apps import limits
from apps.bounded import run_bounded
from apps.covers.render import render_cover
from apps.figures.fonts import SANS, Font
from apps.figures.model import Figure, Path, Text
from apps.figures.outlines import rectangle
from apps.figures.pdf import figure_pdf
from apps.games.spec import revise
from apps.pdfread.raster import page_image, page_text
from apps.press import names
from apps.press.assets import Assets
from apps.press.bookfile import book_file_text
from apps.press.bundle import load_book, read_bundle, write_bundle
from apps.press.edition import make_edition
from apps.press.ownfiles.pdfs import read_pdf
from apps.press.ownfiles.pictures import read_picture
from apps.press.ownfiles.reading import read_own_file
from apps.press.planning import plan_edition
from apps.press.puzzles import make_puzzles
from apps.proofing.ownfiles import mendings
from apps.proofing.preflight.interior import preflight
from apps.refusal import Refusal
from apps.typesetting.interior import render_pages
from apps.typesetting.layout.page_kind import PageKind
from tests.press.ownfiles import drawing, from_a_design_program, worksheet
from tests.typesetting.books import SMALL, planning_faults, samples, spec_of

MAZES = [{"kind": "file", "file": "mazes.pdf", "title": "Mazes", "at": 1}]
FEW = [{"size": 3, "count": 14, "difficulty": "trivial"}]


def assets_of(**files):
    """`mazes_pdf` is the file mazes.pdf."""
    named = {key.replace("_", "."): data for key, data in files.items()}
    return Assets(
        files={
            name: (read_pdf if name.endswith(".pdf") else read_picture)(name, data)
            for name, data in named.items()
        }
    )


def failures_up_to_the_last_added_page(plan):
    """Pages keep their sides only if those before them are there too."""
    pdf = render_pages(plan, samples(plan), range(1, plan.pages_of(PageKind.ADDED)[-1] + 1))
    report = preflight(pdf, plan.format, least_type_pt=plan.design.least_type_pt)
    return [check for check in report.failures if check.name != "page-count"]


def wrap(plan, pages=None, left_pt=100):
    cover = plan.format.cover(pages or plan.page_count)
    width, height = cover.width_in * 72, cover.height_in * 72
    ground = Path(rectangle(-5, -5, width + 10, height + 10), "#ffffff")
    band = Path(rectangle(-5, -5, width + 10, 400), "#ffcc00")
    words = Text(left_pt, 200, "My own back", Font(SANS), 20)
    hairline = Path(rectangle(500, 100, 200, 200), None, "#000000", 0.2)
    return figure_pdf(Figure(width, height, (ground, band, words, hairline)))


def test_a_pdf_from_a_design_program_is_mended_and_the_book_passes_its_checks():
    assets = assets_of(mazes_pdf=from_a_design_program(worksheet(3, (612, 792), 80)))
    plan = plan_edition(spec_of(sections=FEW, pages=MAZES), assets)
    printed = make_edition(plan, lambda: make_puzzles(plan.manuscript), assets)
    first, *_ = pages = plan.pages_of(PageKind.ADDED)
    interior = printed.files[names.INTERIOR]

    assert printed.report.ok, printed.report.failures
    assert len(pages) == 3 and ("Mazes", first) in [(e.title, e.page) for e in plan.entries]
    assert {"Maze", "1", str(first)} <= set(page_text(interior, first).split())
    assert all(
        page_image(interior, page).crop((90, 150, 500, 700)).getextrema()[0][0] < 99
        for page in pages
    )
    (told,) = [check.message for check in printed.report.warnings if check.name == "your-files"]
    assert "page 2 is printed as a picture of 400 dpi, because it has transparency" in told
    assert "page 3" in told and "not embedded" in told and "page 1" not in told
    for data in (interior, assets.files["mazes.pdf"].data):
        with pikepdf.open(BytesIO(data)) as pdf:
            assert not pdf.attachments and "Surprise" not in "".join(map(repr, pdf.objects))


def test_ink_in_a_margin_is_refused_by_page_and_the_offer_to_scale_works():
    assets, spec = assets_of(mazes_pdf=worksheet(2, inset=10)), spec_of(sections=FEW, pages=MAZES)
    with pytest.raises(Refusal, match=r"pages 1, 2 of mazes\.pdf, ink lies in the margin") as no:
        plan_edition(spec, assets)
    assert no.value.fix == {"pages.0.fit": "margins"}
    assert (
        failures_up_to_the_last_added_page(plan_edition(revise(spec, no.value.fix), assets)) == []
    )


def test_small_type_is_refused_in_a_large_print_book_though_rendering_would_hide_it():
    assets = assets_of(mazes_pdf=from_a_design_program(worksheet(3, type_pt=12)))
    with pytest.raises(Refusal, match="as small as 12 pt, and a large-print book needs 16"):
        plan_edition(spec_of(sections=FEW, pages=MAZES, print__large_print=True), assets)


def test_artwork_may_run_off_a_page_that_was_made_with_bleed():
    def flooded(width, height):
        ground = Path(rectangle(0, 0, width, height), "#cccccc")
        return figure_pdf(Figure(width, height, (ground, Text(99, 99, "Hi", Font(SANS), 12))))

    pages = [*MAZES, {"file": "art.png", "at": 1}]
    spec, art = spec_of(sections=FEW, pages=pages, print__bleed=True), drawing((1838, 2775))
    plan = plan_edition(spec, assets_of(mazes_pdf=flooded(450, 666), art_png=art))
    assert failures_up_to_the_last_added_page(plan) == []
    with pytest.raises(Refusal, match=r"runs off a page of 6\.125 × 9\.25 in"):
        plan_edition(spec, assets_of(mazes_pdf=flooded(432, 648), art_png=art))


def test_a_page_that_is_turned_and_cropped_prints_as_a_viewer_shows_it():
    with pikepdf.open(BytesIO(worksheet(size=(700, 500)))) as pdf:
        pdf.pages[0].Rotate, pdf.pages[0].CropBox = 90, [20, 30, 668, 462]
        pdf.save(turned := BytesIO())
    spec = spec_of(sections=FEW, pages=MAZES, print__ink="premium-color")
    plan = plan_edition(spec, assets_of(mazes_pdf=turned.getvalue()))
    ours = page_image(render_pages(plan, samples(plan), plan.pages_of(PageKind.ADDED)), 1, 36)
    theirs = page_image(turned.getvalue(), 1, 36)
    assert ours.crop((0, 0, 216, 298)).tobytes() == theirs.crop((0, 0, 216, 298)).tobytes()


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_a_logo_and_pictures_in_a_text_print_sharp_and_gray(theme):
    pages = [{"text": "Before\n![A map](map.png)\nAfter", "at": "front"}]
    pages.append({"file": "map.png", "at": "front"})
    spec = spec_of(sections=FEW, theme=theme, logo="logo.png", pages=pages)
    plan = plan_edition(spec, assets_of(logo_png=drawing((600, 300)), map_png=drawing()))
    pdf = render_pages(plan, None, [1, *plan.pages_of(PageKind.ADDED)])

    assert planning_faults(plan) == [] and failures_up_to_the_last_added_page(plan) == []
    for data in (pdf, render_cover(plan, None, None)):
        with pikepdf.open(BytesIO(data)) as read:
            assert all(page.get_images() for page in read.pages)
    assert "map.png" not in page_text(pdf, 2)
    assert "3.0 in wide" in dict(mendings(plan))["pages.1.file"]


def test_a_whole_cover_is_used_until_the_page_count_moves():
    ours = plan_edition(spec_of(sections=FEW), Assets())
    spec, assets = revise(ours.spec, {"cover.whole": "wrap.pdf"}), assets_of(wrap_pdf=wrap(ours))
    plan = plan_edition(spec, assets)
    printed = make_edition(plan, lambda: make_puzzles(plan.manuscript), assets)
    assert printed.report.ok, printed.report.failures
    assert page_image(printed.files[names.COVER], 1).getpixel((9, 9)) == (255, 204, 0)

    pages = ours.page_count
    with pytest.raises(Refusal, match=f"fits a book of {pages} pages.*now has {pages + 2} pages"):
        plan_edition(revise(spec, {"pages": [{"text": "A"}, {"text": "B"}]}), assets)


def test_words_too_near_the_edge_of_a_whole_cover_fail_even_when_it_is_rendered():
    ours = plan_edition(spec_of(sections=FEW), Assets())
    assets = assets_of(wrap_pdf=wrap(ours, left_pt=12))
    plan = plan_edition(revise(ours.spec, {"cover.whole": "wrap.pdf"}), assets)
    report = make_edition(plan, lambda: make_puzzles(plan.manuscript), assets).report
    assert [check.name for check in report.failures] == ["cover-text-margins"]


def test_files_beside_a_book_file_survive_export_upload_and_the_editions_snapshot(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "mazes.pdf").write_bytes(from_a_design_program(worksheet(3)))
    (tmp_path / "art/My map (1).jpg").write_bytes(drawing(kind="JPEG"))
    about = {"about": 'See ![a map](<art/My map (1).jpg> "Map") here.'}
    book = SMALL | {"pages": MAZES, "matter": about}
    (tmp_path / "book.toml").write_text(book_file_text(book))
    spec, assets = load_book(tmp_path / "book.toml")

    _, exported = write_bundle(spec.to_data(), assets)
    settings, again = read_bundle(exported)

    assert settings["matter"]["about"] == 'See ![a map](My-map-1.jpg "Map") here.'
    assert [each.data for each in again.files.values()] == [e.data for e in assets.files.values()]
    assert write_bundle(settings, again) == (".zip", exported)
    assert Assets.from_zip(assets.to_zip()) == assets


def test_a_missing_picture_is_refused_by_its_name():
    book = book_file_text(SMALL | {"matter": {"dedication": "![Us](the two of us.png)"}})
    with pytest.raises(Refusal, match=r"the two of us\.png") as refused:
        read_bundle(book.encode())
    assert refused.value.setting == "matter.dedication"


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("cut.pdf", worksheet()[:900], "cut.pdf: This PDF is damaged"),
        ("page.pdf", b"<html>Sign in</html>", "is not one"),
        ("notes.docx", b"PK\x03\x04", "export it as a PDF"),
    ],
    ids=["cut", "misnamed", "document"],
)
def test_a_bad_file_is_refused_with_its_cause(name, data, words):
    with pytest.raises(Refusal, match=words):
        read_own_file(name, data)


def test_a_pdf_that_only_restricts_its_use_is_read_and_one_with_a_password_is_refused():
    def locked(password):
        with pikepdf.open(BytesIO(worksheet())) as pdf:
            pdf.save(out := BytesIO(), encryption=pikepdf.Encryption(owner="x", user=password))
        return out.getvalue()

    assert "Maze 1" in page_text(read_pdf("a.pdf", locked("")).data, 1)
    with pytest.raises(Refusal, match="needs a password"):
        read_pdf("a.pdf", locked("secret"))


def test_a_setting_that_the_kind_of_page_would_not_print_is_refused():
    with pytest.raises(Refusal, match="would not print this") as refused:
        spec_of(pages=[{"kind": "text", "text": "Hi", "file": "mazes.pdf"}])
    assert refused.value.setting == "pages.0.file"


def test_a_file_that_takes_too_much_memory_ends_only_its_child():
    with pytest.raises(Refusal, match=r"huge\.pdf is too large"):
        run_bounded("huge.pdf", bytearray, 2 * limits.FILE_OPENING_BYTES)
