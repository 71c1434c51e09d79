import pytest

from apps.covers.render import cover_figure, render_cover
from apps.figures.model import Group, Text
from apps.pdfread.raster import page_text
from apps.proofing.preflight.cover import preflight_cover
from tests.typesetting.artwork import plain_plan

BOLD = ("banner", "giant", "playground")


def texts_in(items):
    for item in items:
        if isinstance(item, Text):
            yield item
        elif isinstance(item, Group):
            yield from texts_in(item.items)


@pytest.mark.parametrize("design", BOLD)
@pytest.mark.parametrize(("trim", "height_in"), [("6x9", 9), ("8.5x11", 11)])
def test_the_title_and_the_volume_can_be_read_in_a_thumbnail(design, trim, height_in):
    plan = plain_plan(title="Evenings", volume=12, print={"trim": trim}, cover={"design": design})
    texts = list(texts_in(cover_figure(plan, None, None).items))
    for words in ("Evenings", "12"):
        capitals_pt = max(
            each.size_pt * each.font.cap_height for each in texts if each.text == words
        )
        assert capitals_pt / (72 * height_in) * 160 >= 10, words


@pytest.mark.parametrize("design", BOLD)
@pytest.mark.parametrize(
    ("kind", "trim"), [("domino-logic", "8.25x6"), ("domino-solitaire", "8.5x11")]
)
def test_a_full_large_print_front_passes_preflight_and_gives_its_volume_once(design, kind, trim):
    plan = plain_plan(
        title="The Big Relaxing Book of Domino Puzzles",
        subtitle="100 puzzles from easy to hard",
        author="Example Press",
        volume=3,
        print={"trim": trim, "large_print": True},
        sections=[{"kind": kind, "count": 30} | ({"size": 4} if kind == "domino-logic" else {})],
        cover={"design": design},
    )
    pdf = render_cover(plan, None, None)
    assert preflight_cover(pdf, plan.format, plan.page_count, least_type_pt=16).failures == ()
    assert page_text(pdf, 1).count("VOLUME") == 1
