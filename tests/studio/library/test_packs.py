from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from apps import limits
from apps.books.models import Book
from apps.projects.models import FacePack, FacePicture
from apps.projects.packs import load_pack
from tests.cast import client_for
from tests.projects.drawing import NAMES, picture_bytes, uploads, zip_bytes
from tests.studio.editor.editing import SMALL, Tab, open_editor


def make_pack(client, pictures, name=""):
    return client.post(reverse("studio:packs"), {"name": name, "pictures": pictures}, follow=True)


def order():
    return [picture.name.removesuffix(".png") for picture in FacePack.objects.get().pictures.all()]


def test_a_macs_zip_becomes_a_pack_named_after_it(owner):
    files = {f"Boats/{name}.png": picture_bytes(name) for name in NAMES}
    files |= {"__MACOSX/Boats/._sail.png": b"\0\5\26\7", "Boats/.DS_Store": b"\0\0\0\1"}
    page = make_pack(client_for(owner), SimpleUploadedFile("Boats.zip", zip_bytes(files)))
    assert FacePack.objects.get().name == "Boats"
    assert order() == sorted(NAMES)
    assert "sizes up to 4" in page.text


def test_pictures_are_added_one_by_one_and_put_in_order(owner):
    client = client_for(owner)
    make_pack(client, uploads(["sail"]))
    pack = FacePack.objects.get()
    for name in ("ring", "kite"):
        client.post(reverse("studio:pack", args=[pack.pk]), {"pictures": uploads([name])})
    assert order() == ["sail", "ring", "kite"]
    client.post(reverse("studio:move_picture", args=[pack.pictures.last().pk]), {"place": 0})
    assert order() == ["kite", "sail", "ring"]
    client.post(reverse("studio:move_picture", args=[pack.pictures.first().pk]), {"place": "x"})
    assert order() == ["kite", "sail", "ring"]


def test_a_broken_file_is_named_and_the_typed_name_is_kept(owner):
    pictures = [*uploads(["sail"]), SimpleUploadedFile("notes.png", b"not a picture")]
    response = make_pack(client_for(owner), pictures, "Boats")
    assert response.status_code == 422
    assert "notes.png" in response.context["error"] and 'value="Boats"' in response.text
    assert not FacePack.objects.exists()


def test_look_alikes_and_coarse_pictures_are_named_on_the_packs_page(owner):
    twin = SimpleUploadedFile("twin.png", picture_bytes("sail"))
    tiny = SimpleUploadedFile("tiny.png", picture_bytes("ring", side=60))
    page = make_pack(client_for(owner), [*uploads(["sail"]), twin, tiny]).text
    assert "sail.png and twin.png look alike" in page
    assert "tiny.png is too coarse" in page


def test_a_camera_file_is_renamed_so_that_hints_can_call_it_something(owner):
    client = client_for(owner)
    photo = SimpleUploadedFile("IMG_0042.png", picture_bytes("ring"))
    assert "picture 1”" in make_pack(client, [*uploads(["sail", "kite"]), photo]).text
    url = reverse("studio:rename_picture", args=[FacePicture.objects.get(name=photo.name).pk])
    assert "Give the picture a name" in client.post(url, {"name": " "}, follow=True).text
    assert "picture 1”" not in client.post(url, {"name": "ring"}, follow=True).text
    assert load_pack(FacePack.objects.get()).pictures[0].label == "ring"


def test_a_book_started_from_a_pack_has_a_size_that_the_pack_covers(owner):
    client = client_for(owner)
    make_pack(client, uploads())
    client.post(reverse("studio:new"), {"pack": FacePack.objects.get().pk})
    plan = Tab(owner, Book.objects.get()).preview().context["preview"].plan
    assert plan.sections[0].game.sizes == (len(NAMES) - 1,)
    assert len(plan.packs) == 1


def test_a_full_pack_takes_no_more(owner, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES_PER_PACK", 3)
    client = client_for(owner)
    make_pack(client, uploads(NAMES[:2]))
    url = reverse("studio:pack", args=[FacePack.objects.get().pk])
    assert "at most 3" in client.post(url, {"pictures": uploads(NAMES[2:4])}).context["error"]
    assert len(order()) == 2


def test_a_pack_is_deleted_with_its_files_once_no_book_uses_it(
    owner, django_capture_on_commit_callbacks
):
    client = client_for(owner)
    make_pack(client, uploads(["sail"]))
    pack = FacePack.objects.get()
    path, url = pack.pictures.get().file.name, reverse("studio:delete_pack", args=[pack.pk])
    tab = open_editor(owner, SMALL | {"sections": [{"faces": "images", "images": str(pack.pk)}]})
    assert "is used by the draft “Small”" in client.post(url, follow=True).text
    assert default_storage.exists(path)

    tab.save({"sections.0.faces": "pips"})
    with django_capture_on_commit_callbacks(execute=True):
        client.post(url)
    assert not FacePack.objects.exists() and not default_storage.exists(path)
