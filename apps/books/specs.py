"""Stored settings as a `BookSpec`, parsed once however many jobs and pages ask."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from apps.typesetting.spec.book import BookSpec
from apps.typesetting.spec.parsing import parse_spec


def stored_spec(data: Mapping[str, Any]) -> BookSpec:
    return _parsed(json.dumps(data))


@lru_cache(maxsize=32)
def _parsed(text: str) -> BookSpec:
    return parse_spec(json.loads(text))
