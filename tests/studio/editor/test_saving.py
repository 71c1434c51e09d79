import tomllib

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from apps import limits
from apps.dominosa.recipe import recipes_for
from apps.dominosa.shapes import shape_for
from apps.projects.models import CoverPicture
from apps.projects.starters import STARTERS
from tests.cast import client_for
from tests.projects.drawing import NAMES, picture_bytes, uploads
from tests.studio.editor.editing import SMALL, Tab, open_editor


def levels(tab):
    return [section.get("difficulty", "basic") for section in tab.book.settings["sections"]]


def test_the_second_tab_is_told_instead_of_overwriting_the_first(owner, teammate):
    first = open_editor(owner)
    second = Tab(teammate, first.book)
    first.save({"title": "From the first"})
    reply = second.save({"title": "From the second"})
    assert second.response.status_code == 409
    assert second.book.title == "From the first"

    second.revision = reply["newer"]
    second.save()
    assert second.book.title == "From the second"


def test_sections_are_added_copied_moved_and_removed(owner):
    tab = open_editor(owner)
    tab.press("add", "domino-logic")
    assert tab.book.settings["sections"][1] == {"size": 3, "count": 24, "difficulty": "hard"}
    tab.press("copy", "0")
    assert levels(tab) == ["basic", "basic", "hard"]
    tab.press("up", "2")
    assert levels(tab) == ["basic", "hard", "basic"]
    tab.press("down", "0")
    tab.press("remove", "2")
    assert levels(tab) == ["hard", "basic"]
    tab.press("add", "domino-solitaire")
    assert tab.fields["sections.2.variant"] == ["standard"]


def test_one_sections_look_is_given_to_the_others_of_its_game(owner):
    solitaire = {"kind": "domino-solitaire", "count": 2}
    sections = [{"count": 5, "labels": True}, {"count": 9, "faces": "pips"}, solitaire]
    tab = open_editor(owner, SMALL | {"sections": sections})
    tab.press("share", "1")
    assert tab.book.settings["sections"] == [{"count": 5, "faces": "pips"}, *sections[1:]]


def test_a_button_that_is_refused_still_saves_what_was_typed(owner):
    tab = open_editor(owner, SMALL | {"sections": [{"count": 1}] * limits.SECTIONS_PER_BOOK})
    reply = tab.save({"author": "A. Press"}, action="add", argument="domino-logic")
    assert f"at most {limits.SECTIONS_PER_BOOK} sections" in reply["problem"]
    assert tab.book.settings["author"] == "A. Press"
    assert "no longer in the book" in tab.press("remove", "-1")["problem"]
    for stale in ('{"sections.99.count": 1}', '{"sections": 1}', "[1]", "{"):
        assert "no longer fits" in tab.press("fix", stale)["problem"]


def test_drawing_starts_from_the_shape_that_was_chosen(owner):
    tab = open_editor(owner)
    tab.save(
        {"sections.0.size": "6", "sections.0.shape": "heart"},
        action="draw",
        argument="sections.0.shape",
    )
    mask = tab.book.settings["sections"][0]["shape"]
    assert set(mask) == set("#.\n")
    assert shape_for(6, mask) == shape_for(6, "heart")


def test_fitting_fills_the_page_budget(owner):
    tab = open_editor(owner, SMALL | {"sections": [{"count": 20}, {"count": 40}]})
    reply = tab.press("fit", "110")
    first, second = (section["count"] for section in tab.book.settings["sections"])
    assert f"{first + second} puzzles" in reply["note"]
    assert abs(second - 2 * first) <= 4
    assert tab.preview().context["preview"].plan.page_count in (108, 110)
    assert "such as 110" in tab.press("fit", "many")["problem"]
    assert 'data-problem="fit"' in tab.press("fit", "2")["problem"]


def test_an_uploaded_file_of_boards_replaces_the_count(owner):
    tab = open_editor(owner)
    upload = SimpleUploadedFile("mine.csv", "0;0;1;2\r\n1;1;2;2\r\n0;1;0;2\r\n".encode("utf-16"))
    tab.save(action="upload", argument="sections.0.boards", upload=upload)
    assert tab.fields["sections.0.boards"][0].startswith("0;0;1;2")
    assert tab.fields["sections.0.count"] == [""]


def test_a_front_picture_is_stored_and_a_broken_one_is_named(owner):
    tab = open_editor(owner)
    broken = SimpleUploadedFile("torn.png", picture_bytes("kite")[:90])
    reply = tab.save(action="upload", argument="cover.picture", upload=broken)
    assert "torn.png" in reply["problem"] and 'data-problem="cover.picture"' in reply["problem"]
    whole = SimpleUploadedFile("front.png", picture_bytes("kite"))
    tab.save(action="upload", argument="cover.picture", upload=whole)
    assert tab.fields["cover.picture"] == [str(CoverPicture.objects.get().pk)]


def test_pictures_uploaded_in_the_editor_become_packs_that_can_be_told_apart(owner, workspace):
    tab = open_editor(owner, SMALL | {"sections": [{"size": 3, "count": 24, "faces": "images"}]})
    for _ in range(2):
        files = [SimpleUploadedFile(f"{name}.png", picture_bytes(name)) for name in NAMES[:4]]
        tab.save(action="upload-anew", argument="sections.0.images", upload=files)
    first, second = workspace.face_packs.order_by("id")
    assert (first.name, second.name, second.pictures.count()) == ("My pictures", "My pictures 2", 4)
    assert tab.fields["sections.0.images"] == [str(second.pk)]

    broken = SimpleUploadedFile("torn.png", picture_bytes("kite")[:90])
    reply = tab.save(action="upload", argument="sections.0.images", upload=broken)
    assert "torn.png" in reply["problem"] and workspace.face_packs.count() == 2


def test_making_the_book_starts_it_or_says_what_is_in_the_way(owner):
    tab = open_editor(owner)
    reply = tab.save({"sections.0.count": "0"}, action="start")
    assert 'data-problem="sections.0.count"' in reply["problem"]
    assert tab.book.state == "draft"
    reply = tab.save({"sections.0.count": "24"}, action="start")
    assert reply["go"] == reverse("shelf:book", args=[tab.book.pk])
    assert tab.book.is_working


def test_a_preset_keeps_the_look_of_a_book_but_not_its_identity(owner, workspace):
    tab = open_editor(owner, SMALL | {"seed": 5, "volume": 2, "theme": "modern"})
    tab.post("studio:save_preset", name="House style")
    assert workspace.presets.get().settings == SMALL | {"theme": "modern"}
    assert "already a preset" in tab.post("studio:save_preset", name="House style").text


def test_a_preset_is_saved_over_only_when_that_is_asked_for(owner, workspace):
    open_editor(owner, SMALL).post("studio:save_preset", name="House style")
    tab = open_editor(owner, SMALL | {"seed": 5, "theme": "modern"})
    tab.post("studio:save_preset", name="House style")
    assert workspace.presets.get().settings == SMALL
    tab.post("studio:save_preset", name=" House  style", replace="true")
    assert workspace.presets.get().settings == SMALL | {"theme": "modern"}


def test_a_reviewer_can_export_a_book_file_but_not_edit(owner, reviewer):
    book, client = open_editor(owner, SMALL | {"title": 'A "b"\n/c'}).book, client_for(reviewer)
    response = client.get(reverse("studio:export", args=[book.pk]))
    assert tomllib.loads(response.text)["sections"] == SMALL["sections"]
    assert response["Content-Disposition"].lower() == 'attachment; filename="a-b-c.toml"'
    assert client.post(reverse("studio:save", args=[book.pk])).status_code == 403


def test_a_preset_and_an_export_are_of_this_tab_during_a_conflict(owner, teammate, workspace):
    mine = open_editor(owner)
    Tab(teammate, mine.book).save({"title": "Theirs"})
    assert "newer" in mine.save({"title": "Mine"})
    mine.post("studio:save_preset", name="Kept")
    assert workspace.presets.get().settings["title"] == "Mine"
    assert tomllib.loads(mine.post("studio:export").text)["title"] == "Mine"
    mine.book.refresh_from_db()
    assert mine.book.settings["title"] == "Theirs"


def test_a_lost_reply_is_no_conflict_unless_someone_else_saved_since(owner, teammate):
    tab = open_editor(owner)
    heard = {"revision": tab.revision, "tab": "a"}
    tab.save({"author": "A"}, serial=1, **heard)
    assert "newer" not in tab.save({"author": "Ab"}, serial=3, **heard)
    assert "newer" in tab.save({"author": "Held up"}, serial=2, **heard)
    assert "newer" in tab.save({"author": "Another tab"}, serial=9, **heard | {"tab": "b"})
    assert tab.book.settings["author"] == "Ab"
    Tab(teammate, tab.book).save({"subtitle": "Theirs"})
    assert "newer" in tab.save({"author": "Abc"}, serial=4, **heard)


def test_a_templates_count_follows_the_book_until_the_words_are_the_publishers(owner):
    tab = open_editor(owner, STARTERS["large-print"].settings())
    tab.press("fit", "110")
    puzzles = len(tab.preview().context["preview"].plan.places)
    assert puzzles < 100
    assert tab.book.settings["subtitle"] == f"{puzzles} puzzles from easy to hard"

    first = int(tab.fields["sections.0.count"][0])
    tab.save({"sections.0.count": ""})
    tab.save({"sections.0.count": str(first + 5)})
    assert tab.book.settings["subtitle"] == f"{puzzles + 5} puzzles from easy to hard"

    tab.save({"subtitle": f"{puzzles + 5} puzzles for Grandma"})
    tab.save({"sections.0.count": str(first)})
    assert tab.book.settings["subtitle"] == f"{puzzles + 5} puzzles for Grandma"


def test_fitting_raises_a_section_of_own_boards_as_well_as_lowering_it(owner):
    (recipe,) = recipes_for(4, "trivial", 1)
    boards = "\n\n".join(str(recipe.make(1, index).board) for index in range(30))
    tab = open_editor(owner, SMALL | {"sections": [{"boards": boards}]})
    tab.press("fit", "30")
    assert tab.book.settings["sections"][0]["count"] < 30
    tab.press("fit", "200")
    assert tab.book.settings["sections"][0]["count"] == 30


def test_more_pictures_join_the_chosen_pack_which_outlasts_a_look_at_other_faces(owner, workspace):
    tab = open_editor(owner, SMALL | {"sections": [{"size": 4, "count": 24, "faces": "images"}]})
    tab.save(action="upload", argument="sections.0.images", upload=uploads(NAMES[:2]))
    assert "Add 3 more" in tab.preview().text
    reply = tab.save(action="upload", argument="sections.0.images", upload=uploads(NAMES[1:]))
    assert "3 more, and 5 in all" in reply["note"]
    tab.save({"sections.0.faces": "pips"})

    tab = Tab(owner, tab.book)
    tab.save({"sections.0.faces": "images"})
    assert list(tab.preview().context["preview"].plan.packs) == [str(workspace.face_packs.get().pk)]


def test_a_drawing_that_is_set_aside_moves_with_its_section_and_is_not_stored(owner):
    tab = open_editor(owner, SMALL | {"sections": [{"count": 5}, {"count": 9}]})
    tab.save({"sections.1.shape.aside": "##\r\n##"}, action="up", argument="1")
    assert tab.fields["sections.0.shape.aside"] == ["##\n##"]
    assert tab.book.settings["sections"] == [{"count": 9}, {"count": 5}]
