"""The page on which a site admin watches the queues."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.accounts.access import signed_in
from apps.jobs.overview import overview


@require_safe
def queues(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).is_superuser:
        raise PermissionDenied(
            "The queues hold every workspace's work, so they are for site admins."
        )
    return render(request, "ops/queues.html", {"ledger": overview()})
