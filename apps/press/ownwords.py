"""Finds which of the publisher's sentences keeps a book from fitting."""

from bisect import bisect_left
from collections.abc import Callable

from apps.book.spec import BookSpec
from apps.refusal import Refusal
from apps.typesetting.layout.misfit import Misfit


def blame_words(spec: BookSpec, attempt: Callable[[BookSpec], object], refusal: Refusal) -> Refusal:
    """`attempt` has failed on `spec`. If our own words would have done, the refusal says so."""
    own = list(spec.wording.items())

    def fails_with(count: int) -> bool:
        try:
            attempt(spec.model_copy(update={"wording": dict(own[:count])}))
        except (Misfit, Refusal):
            return True
        return False

    if not own or fails_with(0):
        return refusal
    key, text = own[bisect_left(range(1, len(own)), True, key=fails_with)]
    shown = text if len(text) <= 40 else f"{text[:40].rstrip()}…"
    message = f"“{shown}” does not fit. Shorten it, or go back to our words. {refusal.message}"
    return Refusal(message, f"wording.{key}", refusal.fix)
