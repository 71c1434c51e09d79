"""The way back from sign-in, for a button that was pressed after the sign-in had expired.

The user returns to the page that the button was on. The fragment of that address tells
static/ui/typed.js to put back what was typed. Nothing is sent again unless the user sends it.
"""

from pathlib import PurePosixPath
from urllib.parse import urlsplit, urlunsplit

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.views import csrf

UNSENT = "unsent"
INTERRUPTED = "interrupted"


def through_sign_in(request: HttpRequest) -> HttpResponse:
    is_htmx, is_reading = "HX-Request" in request.headers, request.method in ("GET", "HEAD")
    if is_reading and not is_htmx:
        return redirect_to_login(request.get_full_path(), settings.LOGIN_URL)
    page = _page_sent_from(request) or page_above(request.path)
    sign_in = redirect_to_login(
        f"{page}#{INTERRUPTED if is_reading else UNSENT}", settings.LOGIN_URL
    )
    if is_htmx:
        # htmx would follow a redirect and swap the sign-in page into a corner of the old one.
        return HttpResponse(status=401, headers={"HX-Redirect": sign_in["Location"]})
    return sign_in


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's answer to a wrong CSRF token, which a page has after a sign-in in another tab."""
    view = request.resolver_match.func if request.resolver_match else None
    can_return = request.user.is_authenticated or getattr(view, "login_required", True)
    if can_return and _page_sent_from(request):
        return through_sign_in(request)
    return csrf.csrf_failure(request, reason)


def page_above(path: str) -> str:
    """The nearest address that this one lies under: /review/7/ for /review/7/marks/3/."""
    folders = (f"{parent}/" for parent in PurePosixPath(path).parents)
    return next((folder for folder in folders if is_valid_path(folder)), "/")


def _page_sent_from(request: HttpRequest) -> str:
    """Empty unless it is a page of this site."""
    try:
        page = urlsplit(request.headers.get("HX-Current-URL") or request.headers.get("Referer", ""))
    except ValueError:
        return ""
    if page.netloc != request.get_host():
        return ""
    return urlunsplit(("", "", page.path, page.query, ""))
