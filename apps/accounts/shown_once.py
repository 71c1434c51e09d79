"""Showing a new token or link once, on a page that can be reloaded without making another.

The form is answered with a redirect. The secret rides to the next page in a short-lived cookie,
since the session would put it in the database, which holds only digests.
"""

from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

COOKIE = "dominopress_shown_once"
SECONDS_TO_ARRIVE = 120


def redirect_to_show(request: HttpRequest, path: str, facts: dict[str, Any]) -> HttpResponse:
    response = redirect(path)
    response.set_cookie(
        COOKIE,
        signing.dumps(facts, salt=_salt(request, path)),
        max_age=SECONDS_TO_ARRIVE,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def render_showing(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Adds to `context` what `redirect_to_show` sent to this user and page, and forgets it."""
    sent, salt = request.COOKIES.get(COOKIE, ""), _salt(request, request.path)
    try:
        facts = signing.loads(sent, salt=salt, max_age=SECONDS_TO_ARRIVE)
    except signing.BadSignature:
        return render(request, template, context)
    response = render(request, template, context | facts)
    response.delete_cookie(COOKIE, path=request.path, samesite="Lax")
    return response


def _salt(request: HttpRequest, path: str) -> str:
    return f"{COOKIE}:{request.user.pk}:{path}"
