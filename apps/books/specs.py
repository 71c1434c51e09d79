"""Stored settings as a `BookSpec`, parsed once however many jobs and pages ask."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from apps.book.parsing import parse_spec
from apps.book.spec import BookSpec


def stored_spec(data: Mapping[str, Any]) -> BookSpec:
    return _parsed(json.dumps(data))


@lru_cache(maxsize=32)
def _parsed(text: str) -> BookSpec:
    return parse_spec(json.loads(text))
