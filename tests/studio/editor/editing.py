"""Drives the editor as its script does: reads the page's form, changes it and posts it."""

from html.parser import HTMLParser

from django.urls import reverse

from apps.books.services.drafts import create_book
from apps.projects.services import default_project
from tests.cast import client_for

SMALL = {"title": "Small", "print": {"trim": "6x9"}, "sections": [{"size": 3, "count": 24}]}


class Form(HTMLParser):
    """`fields` is what a browser would send, and `names` every control there is."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.names, self._open = {}, set(), None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag in ("input", "select", "textarea") and name:
            self.names.add(name)
        if tag == "input" and name:
            if attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs:
                self.fields.setdefault(name, []).append(attrs.get("value", "on"))
        elif tag in ("select", "textarea"):
            self._open = (tag, name) if name else None
        elif tag == "option" and self._open and "selected" in attrs:
            self.fields[self._open[1]] = [attrs["value"]]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.fields[self._open[1]] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


class Tab:
    """One browser tab with the editor open."""

    def __init__(self, user, book):
        self.client, self.book = client_for(user), book
        book.refresh_from_db()
        self.html = self.client.get(reverse("studio:edit", args=[book.pk])).text
        self.fields = Form(self.html).fields
        self.revision = book.revision

    def save(self, typed=None, **extra):
        self.fields |= {name: [value] for name, value in (typed or {}).items()}
        posted = self.fields | {"revision": self.revision} | extra
        self.response = self.client.post(reverse("studio:save", args=[self.book.pk]), posted)
        reply = self.response.json()
        self.revision = reply.get("revision", self.revision)
        if "form" in reply:
            self.fields = Form(reply["form"]).fields
        self.fields |= {name: [value] for name, value in reply.get("values", {}).items()}
        self.book.refresh_from_db()
        return reply

    def post(self, route, **extra):
        return self.client.post(reverse(route, args=[self.book.pk]), self.fields | extra)

    def press(self, action, argument=""):
        return self.save(action=action, argument=argument)

    def preview(self, at=""):
        return self.client.get(reverse("studio:preview", args=[self.book.pk]), {"at": at})


def open_editor(user, settings=SMALL):
    workspace = user.memberships.get().workspace
    return Tab(user, create_book(default_project(workspace, user), settings, user))
