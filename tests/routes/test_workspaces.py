"""Walks the URLconf to hold one rule: a page names its workspace, whatever another tab does."""

import html
import re
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve, reverse

from apps.accounts.models import ApiToken, Membership, Role
from apps.accounts.workspaces import create_workspace
from apps.projects.services import create_project
from tests.cast import client_for
from tests.routes.walking import Route, Visitor, all_routes, furnish

ROUTES = [route for route in dict.fromkeys(all_routes()) if not (route.is_api or route.is_admin)]
BARE = [
    route
    for route in ROUTES
    if not route.parameters and Route(route.name, ("workspace_id",)) in ROUTES
]
# These are about one user, or about nothing stored. A new route is held to the rule until listed.
IN_NO_WORKSPACE = {
    "accounts:choose_password",
    "accounts:first_run",
    "accounts:forgot_password",
    "accounts:join",
    "accounts:notifications",
    "accounts:open_notification",
    "accounts:password",
    "accounts:profile",
    "accounts:read_notifications",
    "accounts:sign_in",
    "accounts:sign_out",
    "accounts:workspaces",
    "play:discard",
    "play:line",
    "play:match",
    "play:solitaire",
    "studio:template_picture",
}
ADDRESS = re.compile(r'\b(?:href|action|formaction|hx-get|hx-post)="(/(?!static/)[^"]*)"')


@pytest.fixture
def other(owner):
    """A second workspace of the owner's."""
    return create_workspace(owner, "Other Press")


@pytest.fixture
def tab(owner, other):
    """The owner's browser, whose last visit was to the other workspace."""
    client = client_for(owner)
    client.get(other.get_absolute_url())
    return client


def strays(answer, workspace):
    """The addresses in an answer that name no workspace, or another one."""
    found = ADDRESS.findall(answer.body.decode()) if "html" in answer.content_type else []
    for address in filter(None, [*found, answer.location]):
        match = resolve(urlsplit(html.unescape(address)).path)
        is_bare = Route(match.view_name, tuple(match.kwargs)) in BARE
        is_elsewhere = match.kwargs.get("workspace_id", workspace.pk) != workspace.pk
        if is_bare or (is_elsewhere and match.view_name != "accounts:switch"):
            yield address


def test_every_page_and_form_stays_in_its_workspace_while_another_tab_is_elsewhere(
    workspace, owner, tab
):
    values = furnish(workspace, owner)
    visitor = Visitor(owner)
    visitor.browser = tab
    found = []

    for route in ROUTES:
        if route in BARE or route.name in IN_NO_WORKSPACE:
            continue
        assert route.names_an_object, f"Route {route.name} with workspace_path()."
        for method in route.methods:
            answer = visitor.visit(route, route.url(values), method)
            found += [f"{method} {route.name}: {each}" for each in strays(answer, workspace)]

    assert not found, "\n".join(found)


@pytest.mark.parametrize("route", BARE, ids=lambda route: route.name)
def test_an_address_without_a_workspace_leads_to_the_last_one_but_its_form_is_asked_about(
    route, workspace, owner, other, tab
):
    visitor = Visitor(owner)
    visitor.browser = tab

    shown = visitor.visit(route, f"{route.url({})}?page=2")
    sent = visitor.visit(route, route.url({}), "POST")

    assert shown.location == f"{reverse(route.name, args=[other.pk])}?page=2"
    assert (sent.status, sent.wrote) == (409, False)
    for each in (workspace, other):
        assert f'formaction="{reverse(route.name, args=[each.pk])}"' in sent.body.decode()


def test_the_addresses_of_the_first_release_all_lead_on():
    assert {route.url({}) for route in BARE} >= {
        "/",
        "/accounts/tokens/",
        "/boards/",
        "/books/new/",
        "/face-packs/",
        "/face-packs/covers/",
        "/face-packs/files/",
        "/projects/",
        "/review/",
        "/review/history/",
    }


def test_what_a_form_makes_goes_to_the_workspace_that_it_was_opened_in(workspace, other, tab):
    forms = {
        "accounts:tokens": {"name": "Nightly"},
        "studio:projects": {"name": "Winter"},
        "studio:new": {"blank": ""},
    }
    for name, fields in forms.items():
        tab.get(other.get_absolute_url())
        tab.post(reverse(name, args=[workspace.pk]), fields)

    assert ApiToken.objects.get().workspace == workspace
    assert workspace.projects.filter(name="Winter").exists()
    assert (workspace.books.count(), other.books.count(), other.projects.count()) == (1, 0, 0)


def test_a_form_without_a_workspace_keeps_its_text_and_asks_for_its_files_again(tab):
    fields = {"name": "Pets & <co>", "pictures": SimpleUploadedFile("cat.png", b"cat")}

    page = tab.post("/face-packs/", fields).text

    assert 'name="name" value="Pets &amp; &lt;co&gt;"' in page
    assert 'type="file" name="pictures" required' in page


def test_a_bookmark_of_a_project_opens_in_the_workspace_of_that_project(workspace, owner, tab):
    project = create_project(workspace, "Winter", owner)

    assert tab.get(f"/?project={project.pk}").url.startswith(workspace.get_absolute_url())


def test_a_form_is_not_moved_to_the_only_workspace_left_after_a_removal(
    workspace, teammate, outsider
):
    theirs = outsider.memberships.get().workspace
    Membership.objects.create(workspace=theirs, user=teammate, role=Role.PUBLISHER)
    client = client_for(teammate)
    client.get(theirs.get_absolute_url())
    theirs.memberships.filter(user=teammate).delete()

    assert client.post("/projects/", {"name": "Theirs"}).status_code == 409
    assert not workspace.projects.exists()
