"""Every page needs a signed-in user, unless marked `login_not_required`, and has a rate limit."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render

from apps import limits
from apps.accounts.rates import client_address, seconds_to_wait
from apps.accounts.returning import page_above, through_sign_in

# The API counts by token and answers in JSON, and a health check must not be turned away.
NOT_PAGES = ("/api/v1/", "/healthz")


class SignInMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        return through_sign_in(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """A browser that opens a button's address, from history or sign-in, gets a page instead."""
        is_opened = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if response.status_code != 405 or not is_opened or request.path.startswith(NOT_PAGES):
            return response
        query = request.GET.urlencode()
        return redirect(f"{page_above(request.path)}?{query}".removesuffix("?"))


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
