import hashlib
import os
import pickle
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from apps.dominosa.telling import Teller
from apps.figures.pictures.pack import FacePack
from apps.figures.pictures.reading import read_pictures
from apps.pdfread.raster import page_count, page_image, page_text
from apps.press.planner import plan_book
from apps.proofing.preflight.interior import preflight
from apps.typesetting.interior import render_interior, render_pages, render_part, set_masters
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.themes.registry import THEMES
from apps.typesetting.weasy import TypesettingError, html_to_pdf
from tests.projects.drawing import NAMES, picture_bytes
from tests.typesetting.books import plan_of, printed_text, samples, spec_of, stray_ink


@pytest.fixture(scope="module")
def book():
    plan = plan_of(answers__hints=True)
    return plan, render_interior(plan, samples(plan))


@pytest.fixture(scope="module")
def digital():
    plan = plan_of(print__target="digital", answers__hints=True, sections__0__count=5)
    return plan, samples(plan)


def links(pdf, page):
    """The pages that a page links to, counted in the file from 1."""
    return [pikepdf.Page(each.Dest[0]).index + 1 for each in pdf.pages[page - 1].get("/Annots", [])]


def test_puzzles_hints_and_answers_give_one_anothers_pages(book):
    plan, pdf = book

    for place in plan.places:
        text = " ".join(page_text(pdf, place.page).split())
        for words in (
            f"Puzzle {place.number}",
            "Basic · Double-4",
            f"Hint on page {place.hint_page}",
        ):
            assert words in text
        assert f"Answer on page {place.answer_page}" in text and text.endswith(f" {place.page}")
        for page in (place.hint_page, place.answer_page):
            assert f"Puzzle {place.number} Page {place.page}" in " ".join(
                page_text(pdf, page).split()
            )


def test_each_hint_is_its_own_puzzles(book):
    plan, pdf = book

    for place, puzzle in zip(plan.places, samples(plan), strict=True):
        hint = f"Page {place.page} {Teller.in_english().hint(puzzle.hint)}"
        assert hint in " ".join(page_text(pdf, place.hint_page).split())


def test_a_black_book_passes_preflight_and_its_blank_pages_are_blank(book):
    plan, pdf = book

    assert preflight(pdf, plan.format).ok
    for page in plan.pages_of(PageKind.BLANK):
        assert page_image(pdf, page, 30).convert("L").getextrema() == (255, 255)


def test_the_check_for_stray_ink_can_fail(book):
    plan, pdf = book

    assert stray_ink(plan, pdf, 3) is None
    assert stray_ink(plan_of(theme="modern"), pdf, 1) is not None


def test_the_same_edition_is_the_same_bytes_in_another_process(book):
    script = (
        "import hashlib\n"
        "from apps.typesetting.interior import render_interior\n"
        "from tests.typesetting.books import plan_of, samples\n"
        "plan = plan_of(answers__hints=True)\n"
        "print(hashlib.sha256(render_interior(plan, samples(plan))).hexdigest())"
    )
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "LANG": "tr_TR.UTF-8", "TZ": "Asia/Tokyo"}
    root = Path(__file__).parents[2]

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, env=elsewhere)

    assert printed.decode().strip() == hashlib.sha256(book[1]).hexdigest()


def test_masters_can_be_set_elsewhere_and_do_not_grow_with_the_book(book):
    plan, pdf = book
    masters = pickle.loads(pickle.dumps(set_masters(plan)))

    assert render_interior(plan, samples(plan), masters) == pdf
    assert set_masters(plan_of(sections__0__count=400)).count <= masters.count + 2


def test_a_swapped_puzzle_changes_only_its_own_pages(book):
    plan, pdf = book
    puzzles = samples(plan)
    puzzles[4] = puzzles[19]

    swapped = render_interior(plan, puzzles)

    pages = range(1, plan.page_count + 1)
    changed = {page for page in pages if page_text(pdf, page) != page_text(swapped, page)}
    assert changed == {plan.places[4].page, plan.places[4].hint_page, plan.places[4].answer_page}


def test_a_preview_is_the_true_page(book):
    plan, pdf = book
    page = plan.places[2].page

    preview = render_pages(plan, None, [page, page + 1])

    assert page_count(preview) == 2
    assert page_image(preview, 2, 50).tobytes() == page_image(pdf, page + 1, 50).tobytes()
    assert page_count(render_pages(plan, None, plan.pages_of(PageKind.BLANK)[:1])) == 1


def test_a_puzzle_that_its_label_would_misdescribe_is_not_printed(book):
    plan, _ = book
    harder = samples(plan_of(sections__0__difficulty="hard"))

    with pytest.raises(ValueError, match="Puzzle 1 is not of the kind"):
        render_pages(plan, harder, [plan.places[0].page])
    with pytest.raises(ValueError, match="20 puzzles, not 19"):
        render_interior(plan, samples(plan)[1:])


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_large_print_is_upright_sans_and_never_under_sixteen_points(theme):
    plan = plan_of(
        theme=theme,
        print={"trim": "8.5x11", "large_print": True},
        sections=[{"count": 12, "labels": True, "write_in": ["time"]}],
        answers__hints=True,
        matter={"dedication": "For *you*", "about": "*Very* kind."},
    )

    pdf = render_interior(plan, samples(plan))

    assert preflight(pdf, plan.format, least_type_pt=16).ok
    with pikepdf.open(BytesIO(pdf)) as opened:
        fonts = [page.Resources.get("/Font", {}) for page in opened.pages]
        names = {str(font.BaseFont).lower() for each in fonts for font in each.values()}
    assert not [name for name in names for kind in ("serif", "classic", "it") if kind in name[8:]]


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_titles_print_in_every_script(theme):
    words = ["Łódź", "Işığı", "Việt", "Γρίφοι", "Загадки"]
    plan = plan_of(theme=theme, title=" ".join(words), subtitle=" ".join(words))

    text = printed_text(plan, 1)

    assert [text.count(word) for word in words] == [2] * 5


def test_a_color_book_has_color_and_the_same_book_in_black_has_none():
    def colored(ink):
        plan = plan_of(theme="playful", print__ink=ink, sections__0__faces="shapes")
        red, _, blue = page_image(render_pages(plan, None, [1]), 1, 30).split()
        return red.tobytes() != blue.tobytes()

    assert colored("premium-color") and not colored("black")


def test_a_face_packs_pictures_are_embedded_once_and_stay_sharp():
    pack = FacePack(read_pictures((f"{name}.png", picture_bytes(name, 230)) for name in NAMES))
    spec = spec_of(sections__0__faces="images", sections__0__images="mine", answers__hints=True)
    plan = plan_book(spec, {"mine": pack})

    pdf = render_interior(plan, samples(plan))

    assert preflight(pdf, plan.format).ok
    with pikepdf.open(BytesIO(pdf)) as opened:
        streams = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == len(NAMES)


def test_a_digital_book_has_even_margins_links_and_bookmarks(digital):
    plan, puzzles = digital

    with pikepdf.open(BytesIO(render_interior(plan, puzzles))) as pdf:
        for place in plan.places:
            assert links(pdf, place.page) == [place.hint_page, place.answer_page]
            assert place.page in links(pdf, place.answer_page)
        assert set(links(pdf, 3)) == {entry.page for entry in plan.entries}
        bookmarks = {each.title: each for each in pdf.open_outline().root}
        assert list(bookmarks) == [entry.title for entry in plan.entries]
        assert [each.title for each in bookmarks["Basic"].children][-1] == "Puzzle 5"
    left_pt = plan.design.origin_pt(2)[0]
    assert left_pt == plan.design.origin_pt(3)[0] == (6 * 72 - plan.design.live.width_pt) / 2


def test_the_puzzles_and_the_answers_come_apart_with_their_page_numbers(digital):
    plan, puzzles = digital

    questions, answers = (render_part(plan, puzzles, part) for part in ("puzzles", "answers"))

    assert page_count(questions) + page_count(answers) == plan.page_count + 1
    assert page_count(questions) == plan.places[-1].page
    with pikepdf.open(BytesIO(answers)) as pdf:
        assert pdf.pages[-1].label == str(plan.places[-1].answer_page)
        assert not any(links(pdf, page + 1) for page in range(len(pdf.pages)))


def test_weasyprint_embeds_no_file_and_any_warning_fails_the_render(tmp_path):
    picture = tmp_path / "own.png"
    picture.write_bytes(picture_bytes("ring"))

    with pytest.raises(TypesettingError, match="disallowed protocol"):
        html_to_pdf(f'<img src="{picture.as_uri()}">')
    for _ in range(2):
        with pytest.raises(TypesettingError, match="colour"):
            html_to_pdf("<p>Text</p>", "p { colour: red }")


@pytest.mark.parametrize("theme", THEMES)
def test_with_bleed_a_tab_runs_off_the_outer_edge_and_steps_down_by_section(theme):
    plan = plan_of(theme=theme, print__bleed=True, sections=[{"size": 4, "count": 10}] * 2)
    pdf = render_interior(plan, samples(plan))

    def edge_ink(page):
        image = page_image(pdf, page, 72).convert("L")
        left = image.width - 2 if page % 2 else 0
        return image.crop((left, 0, left + 1, image.height)).point(lambda g: g < 235).getbbox()

    one, two = (plan.places[index].page for index in (0, 10))
    tops = [edge_ink(page)[1] for page in (one, two, plan.pages_of(PageKind.ANSWERS)[0])]

    assert tops == [tops[0], tops[0] + 72, tops[0] + 144]
    assert edge_ink(one) == edge_ink(one + 1)
    assert edge_ink(1) and not edge_ink(2)
    assert not preflight(pdf, plan.format).failures
