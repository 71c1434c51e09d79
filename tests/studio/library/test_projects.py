from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.books.models import Book
from apps.books.services.drafts import create_book
from apps.projects.models import FacePack, FacePicture, Project
from apps.projects.services import archive_project, create_project, default_project
from tests.cast import client_for
from tests.studio.editor.editing import SMALL


def listed(client, **query):
    return [
        each.name
        for each in client.get(reverse("studio:projects"), query, follow=True).context["page"]
    ]


def test_projects_are_made_searched_renamed_archived_and_restored(owner, workspace):
    client = client_for(owner)
    for name in ("  Winter   series ", "Travel"):
        client.post(reverse("studio:projects"), {"name": name})
    assert listed(client) == ["Travel", "Winter series"]
    assert listed(client, q="WINT") == ["Winter series"]

    travel = workspace.projects.get(name="Travel")
    client.post(reverse("studio:rename_project", args=[travel.pk]), {"name": "Pocket"})
    client.post(reverse("studio:archive_project", args=[travel.pk]))
    assert (listed(client), listed(client, archived=1)) == (["Winter series"], ["Pocket"])
    client.post(reverse("studio:restore_project", args=[travel.pk]))
    assert listed(client, archived=1) == []


def test_a_name_that_is_taken_or_empty_is_refused_and_kept(owner, workspace):
    create_project(workspace, "Travel", owner)
    other, client = create_project(workspace, "Other", owner), client_for(owner)
    for url in (reverse("studio:projects"), reverse("studio:rename_project", args=[other.pk])):
        page = client.post(url, {"name": "Travel"}).text
        assert "already a project" in page and 'value="Travel"' in page
        assert "Give the project a name" in client.post(url, {"name": " \0"}).text


def test_deleting_a_project_asks_first_and_takes_its_books(owner, workspace):
    project, client = create_project(workspace, "Old", owner), client_for(owner)
    book = create_book(project, SMALL, owner)
    url = reverse("studio:delete_project", args=[project.pk])
    assert "Its 1 book is removed for good" in client.get(url).text
    client.post(url, {"books": book.pk})
    assert not Project.objects.exists() and not Book.objects.exists()


def test_a_new_book_never_lands_in_an_archived_project(workspace, owner):
    archive_project(default_project(workspace, owner), owner)
    current = create_project(workspace, "Current", owner)
    assert default_project(workspace, owner) == current
    archive_project(current, owner)
    assert default_project(workspace, owner).archived_at is None


def test_the_lists_make_as_many_queries_with_a_thousand_books_as_with_ten(owner, workspace):
    client, counts = client_for(owner), []
    client.get(reverse("studio:projects"), follow=True)
    for books in (10, 990):
        names = [f"{books}-{n}" for n in range(books // 5)]
        projects = Project.objects.bulk_create(Project(workspace=workspace, name=n) for n in names)
        Book.objects.bulk_create(
            Book(workspace=workspace, project=project, settings={}) for project in projects * 5
        )
        packs = FacePack.objects.bulk_create(FacePack(workspace=workspace, name=n) for n in names)
        FacePicture.objects.bulk_create(
            FacePicture(pack=pack, position=0, width_px=1, height_px=1) for pack in packs
        )
        with CaptureQueriesContext(connection) as queries:
            for name in ("projects", "packs", "new"):
                assert client.get(reverse(f"studio:{name}", args=[workspace.pk])).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
