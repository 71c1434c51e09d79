"""Walks the URLconf: a button pressed after the sign-in has expired leads back to a page."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import resolve, reverse

from tests.cast import PASSWORD, client_for
from tests.routes.walking import admin_urls, all_routes, furnish

SIGN_IN = reverse("accounts:sign_in")
ROUTES = [route for route in dict.fromkeys(all_routes()) if not route.is_api]
PAGE = "/notifications/?from=here"
BROWSER = {"Accept": "text/html,*/*", "Referer": f"http://testserver{PAGE}"}
HTMX = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{PAGE}#part"}


def guarded_urls(values):
    for route in ROUTES:
        for url in admin_urls(route) if route.name.startswith("admin:") else [route.url(values)]:
            if getattr(resolve(url).func, "login_required", True):
                yield url


def way_back(response):
    address = urlsplit(response.get("HX-Redirect") or response.get("Location", ""))
    return parse_qs(address.query)["next"][0] if address.path == SIGN_IN else response.status_code


@pytest.mark.parametrize("headers", [BROWSER, HTMX], ids=["form", "htmx"])
@pytest.mark.parametrize("lost", ["the session", "every cookie", "the token"])
def test_every_button_leads_through_sign_in_to_the_page_that_it_was_on(owner, headers, lost):
    values = {parameter: 1 for route in ROUTES for parameter in route.parameters}
    user = owner if lost == "the token" else None
    client = client_for(user, enforce_csrf_checks=lost != "the session")

    found = {url: way_back(client.post(url, headers=headers)) for url in guarded_urls(values)}

    assert len(found) > 150
    assert {url: way for url, way in found.items() if way != f"{PAGE}#unsent"} == {}


def test_no_way_back_ends_at_an_address_that_only_a_button_can_use(workspace, owner):
    """The page itself may be the answer to a form, and a browser may not name the page at all."""
    urls = [url for url in guarded_urls(furnish(workspace, owner)) if "/admin/" not in url]
    client = client_for(owner)
    buttons = [url for url in urls if client.options(url).get("Allow", "").startswith("POST")]

    for url in buttons:
        unnamed = urlsplit(way_back(client_for(None).post(url))).path
        assert client.get(unnamed, follow=True).status_code == 200, url
        assert client.get(url, headers=BROWSER, follow=True).status_code == 200, url
    assert len(buttons) > 30


def test_signing_in_says_why_and_returns_to_the_page(client, owner):
    owner.set_password(PASSWORD)
    owner.save()

    asked = client.post("/notifications/read/", headers=BROWSER).url

    assert "Your sign-in has expired" in client.get(asked).text
    assert client.post(asked, {"username": "owner", "password": PASSWORD}).url == f"{PAGE}#unsent"


def test_a_form_from_another_site_is_not_led_anywhere(owner):
    client = client_for(owner, enforce_csrf_checks=True)

    response = client.post("/workspaces/", headers={"Referer": "https://example.org/"})

    assert response.status_code == 403
