from itertools import combinations
from typing import get_args

import pytest
from PIL import ImageChops

from apps.book.section import FaceStyleName, PictureSetName
from apps.figures.drawings.sets import SETS, built_in
from apps.figures.faces.registry import FACE_STYLES, face_style
from apps.figures.tiles import face_figure
from apps.refusal import Refusal
from tests.proofing.books import make_book
from tests.typesetting.artwork import drawn
from tests.typesetting.books import plan_of


def smallest_faces(name, in_outline):
    faces = face_style("images", built_in=built_in(name, (), in_outline))
    return [drawn(face_figure(face, faces, 17), 288).convert("L") for face in range(7)]


def test_the_settings_offer_every_style_and_set():
    assert (get_args(FaceStyleName), get_args(PictureSetName)) == (tuple(FACE_STYLES), tuple(SETS))


@pytest.mark.parametrize("name", SETS)
def test_a_sets_pictures_differ_in_outline_in_the_smallest_cell(name):
    for one, other in combinations(smallest_faces(name, in_outline=True), 2):
        assert sum(ImageChops.difference(one, other).histogram()[100:]) > 400


def test_pictures_to_color_have_no_tint():
    tinted, plain = (smallest_faces("farm", each)[3].histogram() for each in (False, True))
    assert max(tinted[30:240]) > 500 > 10 * max(plain[30:240])


def test_every_set_reads_back_in_color_and_in_outline():
    section = {"size": 6, "count": 1, "difficulty": "trivial", "faces": "images"}
    sections = [
        section | {"picture_set": name, "coloring": coloring}
        for name in list(SETS)[1:]
        for coloring in (False, True)
    ]
    assert make_book(*sections, format=2).faults() == {}


def test_a_small_board_uses_the_chosen_pictures_first():
    section = {"size": 2, "count": 20, "faces": "images", "picture_set": "farm"}
    faces = plan_of(sections=[section | {"pictures": ["Pig", "duck"]}]).sections[0].game.faces
    assert [faces.name(face) for face in range(3)] == ["pig", "duck", "cow"]


@pytest.mark.parametrize(
    ("changes", "setting"), [({"size": 7}, "picture_set"), ({"pictures": ["yak"]}, "pictures")]
)
def test_too_few_or_unknown_pictures_are_refused_by_name(changes, setting):
    with pytest.raises(Refusal) as refused:
        plan_of(sections=[{"count": 30, "faces": "images", "picture_set": "sea"} | changes])
    assert refused.value.setting == f"sections.0.{setting}"
