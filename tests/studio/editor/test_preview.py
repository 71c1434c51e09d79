import re
from base64 import b64decode
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from apps.jobs.models import Job
from apps.projects.packs import create_pack
from apps.refusal import Refusal
from apps.studio.editor.problems import problem_from
from tests.studio.editor.editing import SMALL, open_editor


def pictures(response):
    sources = re.findall(r'src="data:image/\w+;base64,([^"]+)"', response.text)
    return [Image.open(BytesIO(b64decode(source))) for source in sources]


def refused(response):
    return re.findall(r'data-problem="([^"]*)"', response.text)


def test_the_preview_shows_facing_pages_and_the_money_without_a_worker(owner):
    response = open_editor(owner).preview()
    left, right = response.context["leaves"]
    assert (left.number % 2, right.number) == (0, left.number + 1)
    for page in pictures(response):
        assert page.width / page.height == pytest.approx(6 / 9, abs=0.005)
        assert page.convert("L").getextrema()[0] < 60
    for figure in ("$2.30", "£1.93", "€2.05", "$4.60", "$9.99", "$3.69", "110 pages"):
        assert figure in response.text
    assert not Job.objects.exists()


def test_the_first_and_last_pages_of_a_bound_book_stand_alone(owner):
    tab = open_editor(owner)
    assert [leaf and leaf.number for leaf in tab.preview("title").context["leaves"]] == [None, 1]
    context = tab.preview("9999").context
    last = context["preview"].plan.page_count
    assert [leaf and leaf.number for leaf in context["leaves"]] == [last, None]


def test_the_preview_turns_to_the_pages_that_a_setting_changes(owner):
    settings = SMALL | {"matter": {"about": "A press."}, "sections": SMALL["sections"] * 2}
    tab = open_editor(owner, settings)
    for at, kind, section in [
        ("sections.1.faces", "puzzles", 1),
        ("answers.per_page", "answers", None),
        ("matter.about", "about", None),
    ]:
        preview = tab.preview(at).context["preview"]
        pages = [preview.plan.pages[number - 1] for number in preview.numbers]
        assert any(page.kind == kind and section in (None, page.section) for page in pages)


def test_the_cover_is_previewed_whole_and_a_digital_book_has_none(owner):
    tab = open_editor(owner)
    (cover,) = pictures(tab.preview("cover"))
    assert cover.width / cover.height == pytest.approx(12.35 / 9.25, abs=0.02)
    tab.save({"print.target": "digital"})
    response = tab.preview("cover")
    assert len(pictures(response)) == 2
    assert "Spine" not in response.text


@pytest.mark.parametrize(
    ("subtitle", "warned"),
    [
        ("100 Puzzles for trains", True),
        ("1,024 puzzles", True),
        ("Volume 2: 24 puzzles", False),
        ("Double-6 puzzles", False),
        ("12 puzzles for you, 12 puzzles for me", False),
    ],
)
def test_a_subtitle_that_miscounts_the_puzzles_is_pointed_out(owner, subtitle, warned):
    tab = open_editor(owner)
    tab.save({"subtitle": subtitle})
    assert ("gives another number" in tab.preview().text) == warned


def test_every_wrong_field_is_marked_at_once(owner):
    tab = open_editor(owner)
    tab.save({"title": "", "sections.0.count": "lots", "isbn": "123"})
    assert set(refused(tab.preview())) == {"title", "sections.0.count", "isbn"}


@pytest.mark.parametrize(
    "typed",
    [
        {"print.ink": "premium-color", "print.paper": "cream"},
        {"print.target": "kdp-hardcover", "print.trim": "8.5x11"},
        {"sections.0.count": "1"},
        {"sections.0.count": "900", "sections.0.size": "6"},
        {"sections.0.size": "9", "sections.0.per_page": "6"},
        {"sections.0.faces": "images", "sections.0.images": "404"},
    ],
)
def test_pressing_the_offered_fixes_leads_to_a_book(owner, typed):
    tab = open_editor(owner)
    tab.save(typed)
    response = tab.preview()
    assert refused(response)
    for _ in range(3):
        if fix := re.search(r'data-action="fix" value="([^"]+)"', response.text):
            tab.press("fix", unescape(fix[1]))
            response = tab.preview()
    assert not refused(response) and pictures(response)


def test_another_workspaces_face_pack_cannot_be_used(owner, outsider):
    theirs = create_pack(outsider.memberships.get().workspace, "Theirs", [], outsider)
    tab = open_editor(owner)
    tab.save({"sections.0.faces": "images", "sections.0.images": str(theirs.pk)})
    response = tab.preview()
    assert refused(response) == ["sections.0.images"]
    assert "Theirs" not in response.text + tab.html


def test_refusals_speak_of_settings_by_their_labels():
    refusal = Refusal(
        "Switch on mixed_sizes for my_file.", "sections.0.size", {"mixed_sizes": True}
    )
    problem = problem_from(refusal, SMALL)
    assert problem.where == "Section 1, Size"
    assert problem.message == "Switch on “Mixed sizes” for my_file."
    assert [fix.label for fix in problem.fixes] == ["Turn on “Mixed sizes”"]


def test_one_changed_size_can_be_carried_through_the_book(owner):
    tab = open_editor(owner, SMALL | {"sections": [{"count": 20}, {"count": 20}]})
    tab.save({"sections.0.size": "4"})
    (problem,) = tab.preview().context["problems"]
    assert problem.fixes[0].label == "Use double-4 throughout"
    tab.press("fix", problem.fixes[0].changes)
    assert [section["size"] for section in tab.book.settings["sections"]] == [4, 4]
