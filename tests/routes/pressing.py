"""Every button that a user is shown, as the request that a browser would send for it."""

from dataclasses import dataclass
from itertools import product
from urllib.parse import urljoin, urlsplit

from django.urls import resolve
from lxml import html

from tests.routes.walking import Route, admin_urls, all_routes

TYPED = "Typed by the walk"


@dataclass(frozen=True)
class Press:
    url: str
    label: str
    fields: dict | None = None
    method: str = "POST"

    @property
    def route(self):
        match = resolve(urlsplit(self.url).path)
        return Route(match.view_name, tuple(match.kwargs))

    def __str__(self):
        return f"{self.method} {self.route.name} ({self.label})"


def all_presses(visitor, values):
    """Each button of each page, each call of the API, and an empty form to every route."""
    found = {}
    for route in all_routes():
        is_admin = route.name.startswith("admin:")
        for url in admin_urls(route) if is_admin else [route.url(values)]:
            for method in route.methods:
                found[url, method] = Press(url, "bare", None, method)
            if route.is_api:
                continue
            page = visitor.visit(route, url)
            if (
                page.status == 200
                and page.body.strip()
                and page.content_type.startswith("text/html")
            ):
                for press in _presses_on(html.fromstring(page.body.decode()), url):
                    found[press.url, press.label, press.fields.get("action", [""])[0]] = press
    return list(found.values())


def _presses_on(page, url):
    for element in page.xpath("//*[@hx-post and not(self::form)]"):
        fields = {element.get("name"): [element.get("value", "")]} if element.get("name") else {}
        yield Press(urljoin(url, element.get("hx-post")), _label(element), fields)
    for form in page.xpath("//form[@method='post' or @hx-post]"):
        buttons = form.xpath(".//button[not(@type='button')] | .//input[@type='submit']")
        for button, fields in product(buttons or [form], _fillings(form)):
            action = button.get("formaction") or form.get("action") or form.get("hx-post") or ""
            own = {button.get("name"): [button.get("value", "")]} if button.get("name") else {}
            yield Press(urljoin(url, action), _label(button), fields | own)


def _label(element):
    text = element.text_content().strip() or element.get("aria-label") or element.get("value", "")
    return " ".join(text.split())[:60]


def _fillings(form):
    """The form with every gap filled and every box in a list ticked; once for each admin action."""
    fields = {}
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value)
    for field in form.xpath(".//input[@name and @type='text']"):
        fields.setdefault(field.name, [""])
    for field in form.xpath(
        "(.//input[not(@type='file')] | .//textarea)[@name='name' or (@name and @required)]"
    ):
        if not any(fields.get(field.name, ())):
            fields[field.name] = [TYPED]
    for box in form.xpath(".//input[@name='_selected_action' or @name='paths']"):
        fields.setdefault(box.name, []).append(box.get("value"))
    actions = form.xpath(".//select[@name='action']/option[@value!='']/@value")
    confirmed = [{"action": [str(action)], "post": ["yes"]} for action in actions]
    return [fields | each for each in confirmed or [{}]]
