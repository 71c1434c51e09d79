"""Every page needs a signed-in user, unless marked `login_not_required`, and has a rate limit."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render

from apps import limits
from apps.accounts.rates import client_address, seconds_to_wait

# The API counts by token and answers in JSON, and a health check must not be turned away.
NOT_PAGES = ("/api/v1/", "/healthz")


class SignInMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        if request.headers.get("HX-Request") != "true":
            return redirect_to_login(request.get_full_path(), settings.LOGIN_URL)
        # htmx would follow a redirect and swap the sign-in page into a corner of the old one.
        page = urlsplit(request.headers.get("HX-Current-URL", "/")).path
        sign_in = redirect_to_login(page, settings.LOGIN_URL)
        return HttpResponse(status=401, headers={"HX-Redirect": sign_in["Location"]})


class RateLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(NOT_PAGES):
            who = request.user.pk or client_address(request)
            if wait_s := seconds_to_wait(f"page:{who}", limits.PAGE_REQUESTS_PER_MINUTE):
                return too_many_requests(request, wait_s)
        return self.get_response(request)


def too_many_requests(request: HttpRequest, wait_s: int) -> HttpResponse:
    context = {"wait_s": wait_s, "wait_minutes": -(-wait_s // 60)}
    response = render(request, "accounts/too_many.html", context, status=429)
    response["Retry-After"] = str(wait_s)
    return response
