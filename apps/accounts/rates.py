"""Counting requests against a limit, in the cache of each web process."""

import math
import time

from django.core.cache import cache
from django.http import HttpRequest

MINUTE_S = 60
HOUR_S = 3600


def seconds_to_wait(who: str, limit: int, window_s: int = MINUTE_S) -> int:
    """Counts one request. Returns 0 within the limit, else the time until the next window."""
    window, spent_s = divmod(time.time(), window_s)
    key = f"rate:{who}:{window:.0f}"
    cache.add(key, 0, timeout=2 * window_s)
    try:
        count = cache.incr(key)
    except ValueError:  # A full cache dropped the counter between the two calls.
        return 0
    return math.ceil(window_s - spent_s) if count > limit else 0


def client_address(request: HttpRequest) -> str:
    """Behind a trusted proxy, the web server has already put the client's address here."""
    return request.META.get("REMOTE_ADDR", "")
