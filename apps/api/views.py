"""The reference page, and the answer to an address that is no call."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from apps import limits
from apps.api.errors import MEANINGS, error
from apps.api.reference import read_reference
from apps.api.root import api


@login_not_required
@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    prefix = reverse("api:docs")
    context = {
        "reference": read_reference(api.get_openapi_schema(path_prefix=prefix), prefix),
        "base_url": request.build_absolute_uri(prefix),
        "errors": MEANINGS.items(),
        "rate": limits.API_REQUESTS_PER_MINUTE,
    }
    return render(request, "api/reference.html", context)


@login_not_required
@csrf_exempt
def no_such_call(request: HttpRequest) -> HttpResponse:
    listing = reverse("api:docs")
    return error(404, f"There is no such call, and none ends in a slash. {listing} lists them.")
