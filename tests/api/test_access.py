import re

from django.test import Client

from apps import limits
from apps.accounts.models import ApiToken
from apps.api.root import api as whole_api
from apps.projects.services import default_project
from tests.api.calling import Caller
from tests.books.making import small_book
from tests.cast import client_for


def test_only_a_live_token_opens_the_api(api, teammate):
    assert api("GET me")["permissions"] == ["publish", "view"]

    ApiToken.objects.all().delete()

    for client in (api.client, client_for(teammate), Client(headers={"Authorization": "Bearer"})):
        response = client.get("/api/v1/me")
        assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")
        assert "Authorization: Bearer" in response.json()["detail"]


def test_a_token_needs_no_csrf_cookie(api):
    api.client.handler.enforce_csrf_checks = True

    api("POST projects", {"name": "Travel"}, 201)


def test_even_a_site_admins_token_stays_in_its_workspace(workspace, site_admin, owner):
    project, admin = default_project(workspace, owner), Caller(site_admin)

    admin(f"GET projects/{project.pk}", status=404)
    admin(f"POST books?project_id={project.pk}", small_book(), 404)
    admin(f"GET books?project_id={project.pk}", status=404)


def test_a_reviewers_token_starts_nothing(reviewer):
    assert (
        "Only owners and publishers" in Caller(reviewer)("POST books", small_book(), 403)["detail"]
    )


def test_a_users_tokens_share_one_rate_limit(api, teammate, owner, monkeypatch, still_clock):
    monkeypatch.setattr(limits, "API_REQUESTS_PER_MINUTE", 2)
    api("GET me")
    Caller(teammate)("GET me")

    refused = api.client.get("/api/v1/me")

    assert (refused.status_code, refused["Retry-After"]) == (429, "45")
    Caller(owner)("GET me")


def test_a_mistyped_call_or_body_is_answered_in_json(api):
    assert "no such call" in api("POST books/", small_book(), 404)["detail"]
    assert "not valid JSON" in api("POST projects", "{", 400)["detail"]
    assert "JSON object" in api("POST projects", [], 422)["detail"]
    assert api("GET books?limit=0", status=422)["setting"] == "limit"
    api(f"GET books/{10**30}", status=404)


def test_the_reference_page_has_every_call_and_loads_nothing_from_elsewhere(client, db):
    description = client.get("/api/v1/openapi.json").json()

    response = client.get("/api/v1/")

    calls = [call for path in description["paths"].values() for call in path.values()]
    assert all(f'id="{call["operationId"]}"' in response.text for call in calls)
    assert description["info"]["title"] == whole_api.title
    assert all(
        f'id="{name}"' in response.text for name in re.findall('href="#(\\w+)"', response.text)
    )
    assert "per_page" in response.text
    assert not re.search(r'(src|href)="(https?:)?//|style=|<style', response.text)
    assert "unsafe" not in response["Content-Security-Policy"]
