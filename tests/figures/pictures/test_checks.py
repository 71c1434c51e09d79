import pytest

from apps.figures.faces.registry import face_style
from apps.figures.pictures.checks import pack_warnings
from apps.figures.pictures.pack import FacePack
from apps.figures.pictures.reading import read_pictures
from apps.figures.tiles import face_figure
from apps.refusal import Refusal
from tests.typesetting.artwork import drawn, emblem, emblem_pack, plain_plan, saved


def pack_of(**images):
    return FacePack(read_pictures((f"{name}.png", saved(each)) for name, each in images.items()))


def test_too_few_pictures_are_refused_with_the_number_to_add():
    with pytest.raises(Refusal, match=r"needs 7 pictures.*“Emblems” has 5.*Add 2 more.*size 4"):
        face_style("images", emblem_pack(5)).check(6, 30)


def test_a_picture_is_too_coarse_or_not_by_the_size_at_which_it_prints():
    faces = face_style("images", pack_of(a=emblem(1), b=emblem(2), tiny=emblem(3, 100)))
    faces.check(2, faces.sharp_cell_pt(2))
    with pytest.raises(Refusal, match=r"tiny\.png is too coarse.*100 pixels, or 146 dpi"):
        faces.check(2, 70)


def test_two_pictures_that_differ_only_in_hue_are_refused_by_name():
    pack = pack_of(a=emblem(2), green=emblem(1, color="#208020"), red=emblem(1, 500))
    with pytest.raises(Refusal, match=r"green\.png and red\.png look alike in gray"):
        face_style("images", pack).check(2, 30)
    assert any("green.png and red.png" in warning for warning in pack_warnings(pack))


def test_pictures_beyond_the_set_are_not_held_against_it():
    pack = pack_of(a=emblem(1), b=emblem(2), c=emblem(3), d=emblem(3, 20))
    face_style("images", pack).check(2, 30)
    with pytest.raises(Refusal, match=r"d\.png"):
        face_style("images", pack).check(3, 30)


def test_sixteen_real_illustrations_raise_no_warning():
    faces = face_style("images", ink="premium-color")
    images = {faces.name(face): drawn(face_figure(face, faces, 72, 15), 400) for face in range(16)}
    assert pack_warnings(pack_of(**images)) == []


def test_the_page_plan_refuses_a_pack_that_cannot_print_the_book():
    section = {"count": 40, "size": 4, "faces": "images", "images": "zoo"}
    with pytest.raises(Refusal, match=r"0\.png is too coarse"):
        plain_plan({"zoo": emblem_pack(5, side=60)}, sections=[section])


def test_faces_are_named_after_their_files_only_if_every_file_has_a_name_of_its_own():
    named = pack_of(cat=emblem(1), dog=emblem(2), red_fox=emblem(3))
    unnamed = pack_of(cat=emblem(1), dog=emblem(2), IMG_2041=emblem(3))
    assert [face_style("images", pack).name(2) for pack in (named, unnamed)] == [
        "red fox",
        "picture 3",
    ]
