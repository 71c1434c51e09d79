"""axe-core on every page that the URLconf has, at desktop and phone width."""

import os
from pathlib import Path

import pytest
from django.conf import settings

from apps.accounts import members
from apps.accounts.models import Role
from apps.books.models import Edition
from apps.review import remarks
from tests.cast import client_for
from tests.routes.walking import Visitor, all_routes, furnish

pytestmark = pytest.mark.slow

AXE = Path(__file__).with_name("node_modules") / "axe-core" / "axe.min.js"
ALIASES = ("api:api-root", "api:docs_alias")
WIDTHS_PX = (1280, 390)
FINDINGS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const found = violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map(({ id, nodes }) => `${id} at ${nodes.slice(0, 3).map((node) => node.target).join("; ")}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, "the page scrolls sideways"] : found;
}"""


@pytest.fixture
def findings(page):
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("axe-core is missing. Run: npm ci --prefix tests/accessibility")
    # A script that Playwright adds this way is exempt from the content security policy.
    page.add_init_script(path=AXE)

    def find(url):
        page.goto(url)
        found = []
        for width in WIDTHS_PX:
            page.set_viewport_size({"width": width, "height": 900})
            found += [f"{url} at {width} px: {each}" for each in page.evaluate(FINDINGS)]
        return found

    return find


def whole_pages(visitor, values):
    for route in all_routes():
        if not route.is_admin and "GET" in route.methods and route.name not in ALIASES:
            answer = visitor.visit(route, url := route.url(values))
            if answer.status == 200 and answer.body.lstrip().startswith(b"<!doctype html>"):
                yield url


def test_axe_finds_nothing_serious_on_any_page(findings, page, live_server, workspace, owner):
    values = furnish(workspace, owner)
    edition = Edition.objects.get()
    remarks.set_mark(edition, owner, 1, marked=True)
    signed_out = [*whole_pages(Visitor(None), values), members.invite(owner, workspace, Role.OWNER)]
    signed_in = [url for url in whole_pages(Visitor(owner), values) if url not in signed_out]
    signed_in += [f"/review/{edition.pk}/?page={edition.entries.first().page}", "/no-such-page/"]

    found = [each for url in signed_out for each in findings(live_server.url + url)]
    session = client_for(owner).cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies(
        [{"name": session.key, "value": session.value, "url": live_server.url}]
    )
    found += [each for url in signed_in for each in findings(live_server.url + url)]

    assert not found, "\n".join(found)
    lists = {f"/workspaces/{workspace.pk}/{each}/" for each in ("books", "books/new", "review")}
    assert {*lists, f"/books/{edition.book_id}/edit/"} <= set(signed_in)
    assert page.get_by_role("navigation", name="Main").is_visible()


def test_a_planted_fault_is_found(findings):
    faulty = 'data:text/html,<html lang="en"><title>Fault</title><button></button>'

    assert any("button-name" in each for each in findings(faulty))
