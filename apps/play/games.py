"""Finds a game's web side from its kind: "domino-logic" is `apps.play.domino_logic.views`.

A game needs no web side. Without one, its puzzles are shown as their printed pages.
"""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol, cast

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from apps.books.models import Entry


class WebSide(Protocol):
    """What a game's `views` module holds."""

    urlpatterns: Sequence[URLPattern]
    # The studio's puzzle page includes this template, with the context that `answer` gives.
    ANSWER_TEMPLATE: str
    PLAY_LABEL: str

    def play(self, request: HttpRequest, entry: Entry) -> HttpResponse:
        """The page on which a printed puzzle is tried."""

    def answer(self, request: HttpRequest, entry: Entry) -> dict[str, Any]:
        """The way to a puzzle's answer. `?answer=1` in the address asks for the answer itself."""


def web_side(kind: str) -> WebSide | None:
    package = f"apps.play.{kind.replace('-', '_')}"
    if find_spec(package) is None:
        return None
    return cast(WebSide, import_module(f"{package}.views"))
