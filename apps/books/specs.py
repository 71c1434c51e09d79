"""Stored settings as a `BookSpec`, parsed once however many jobs and pages ask.

Only their shape is checked. The rules judged them when the book was started.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from apps.book.spec import BookSpec
from apps.games.spec import parse_spec


def stored_spec(data: Mapping[str, Any]) -> BookSpec:
    return _parsed(json.dumps(data))


@lru_cache(maxsize=32)
def _parsed(text: str) -> BookSpec:
    return parse_spec(json.loads(text))
