"""Two books' settings, as `BookSpec.to_data` gives them, in; what differs between them out."""

from collections.abc import Mapping
from typing import Any

from apps.book.parsing import TABLES
from apps.book.spec import BookSpec
from apps.games.spec import SECTION_TABLES


def by_path(data: Mapping[str, Any]) -> dict[str, Any]:
    """Each setting under its dotted path. The sections count as one setting."""
    own = {key: value for key, value in data.items() if key not in TABLES}
    return own | {
        f"{name}.{key}": value for name in TABLES for key, value in data.get(name, {}).items()
    }


def differing(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    return _unequal(by_path(one), by_path(other))


def described(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    """The label of each setting that differs, section by section if both have as many."""
    labels = []
    for path in differing(one, other):
        if path != "sections" or len(one[path]) != len(other[path]):
            labels.append(label_of(path))
            continue
        for number, (old, new) in enumerate(zip(one[path], other[path], strict=True), 1):
            fields = SECTION_TABLES[new["kind"]].model_fields
            keys = _unequal(old, new) if old["kind"] == new["kind"] else ["kind"]
            labels += [f"Section {number}: {fields[key].title}" for key in keys]
    return labels


def label_of(path: str) -> str:
    name, _, key = path.partition(".")
    outer = BookSpec.model_fields[name].title
    inner = TABLES[name].model_fields[key].title if key else outer
    return str(outer) if inner == outer else f"{outer}: {inner}"


def _unequal(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    return [key for key in {**other, **one} if one.get(key) != other.get(key)]
