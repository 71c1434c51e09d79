"""Changes to book-file data, and what is wrong with it as refusals in plain words."""

from collections.abc import Mapping
from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from apps.book.base import Settings, choices_of
from apps.book.pages import PageSettings
from apps.book.spec import BookSpec
from apps.refusal import Refusal

TABLES: dict[str, type[Settings]] = {
    name: field.annotation
    for name, field in BookSpec.model_fields.items()
    if isinstance(field.annotation, type) and issubclass(field.annotation, Settings)
}

# The table of each game's section, by its `kind`.
Kinds = Mapping[str, type[Settings]]

_EXPECTED = {
    "int": "a whole number",
    "decimal": "an amount such as 9.99",
    "finite": "an ordinary number",
    "bool": "true or false",
    "string": "text, in quotes",
    "tuple": "a list",
    "dict": "a table of sentences",
    "model": "a table of settings",
}


def with_changes(data: Mapping[str, Any], changes: Mapping[str, object]) -> dict[str, Any]:
    """A copy of book-file data with values set by dotted path. None restores the default."""
    changed = deepcopy(dict(data))
    for path, value in changes.items():
        *parents, key = path.split(".")
        table: Any = changed
        for parent in parents:
            table = table[int(parent)] if isinstance(table, list) else table.setdefault(parent, {})
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
    return changed


def refusals_for(error: ValidationError, kinds: Kinds, under: str = "") -> list[Refusal]:
    """`under` names the table that was validated, if it was not the whole book."""
    # A misspelled key explains the missing one that follows from it, so it is told first.
    details = sorted(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
    if under:
        details = [{**detail, "loc": (under, *detail["loc"])} for detail in details]
    return [_refusal(detail, kinds) for detail in details]


def _refusal(detail: ErrorDetails, kinds: Kinds) -> Refusal:
    table, prefix, key = _locate(detail["loc"], kinds)
    path = ".".join([*prefix, key] if key else prefix)
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, Refusal):
        if key:
            return Refusal(cause.message, path)
        return cause.under(path) if path else cause
    if detail["type"] == "union_tag_invalid":
        return Refusal(f"Choose one of: {', '.join(kinds)}.", f"{path}.kind")
    if detail["type"] == "extra_forbidden":
        return Refusal(_unknown(table, key, kinds), path[:80])
    return Refusal(str(cause) if cause else _explain(detail, table, key), path)


def _locate(location: tuple[int | str, ...], kinds: Kinds) -> tuple[type[Settings], list[str], str]:
    """The table that an error is in, the path to that table, and the key (if any) in it."""
    match [str(part) for part in location]:
        case ["sections", index, kind, *rest] if kind in kinds:
            return kinds[kind], ["sections", index], rest[0] if rest else ""
        case ["sections", index]:
            return BookSpec, ["sections", index], ""
        case ["pages", index, *rest]:
            return PageSettings, ["pages", index], rest[0] if rest else ""
        case ["wording", key, *_]:
            return BookSpec, ["wording"], key[:80]
        case [name, *rest] if name in TABLES:
            return TABLES[name], [name], rest[0] if rest else ""
        case parts:
            return BookSpec, [], parts[0] if parts else ""


def _unknown(table: type[Settings], key: str, kinds: Kinds) -> str:
    homes: dict[str, type[Settings]] = {"at the top of the file, above every [table]": BookSpec}
    homes |= {f"under [{name}]": each for name, each in TABLES.items()}
    homes |= {f'in a section with kind = "{kind}"': each for kind, each in kinds.items()}
    homes["in one of the [[pages]]"] = PageSettings
    if places := [where for where, each in homes.items() if key in each.model_fields]:
        return f"This setting does not belong here. Put it {' or '.join(places)}."
    nearest = get_close_matches(key[:80].lower(), table.model_fields, n=1, cutoff=0)[0]
    nearest = "difficulty" if key == "level" and "difficulty" in table.model_fields else nearest
    return f'There is no such setting. The nearest is "{nearest}".'


def _explain(detail: ErrorDetails, table: type[Settings], key: str) -> str:
    kind, context = detail["type"], detail.get("ctx", {})
    shown = repr(detail["input"])[:40]
    match kind:
        case "missing" if key == "sections":
            return "Add at least one section of puzzles."
        case "missing":
            return f"Give the book a {key}."
        case "literal_error" if key == "format":
            return (
                f"This release reads formats 1 and 2, not {shown}. Upgrade Dominopress to open it."
            )
        case "literal_error" | "enum":
            choices = [str(each) for each in choices_of(table.model_fields[key].annotation)]
            offered = ", ".join(choices) or context["expected"]
            return f"{shown} is not offered. Choose one of: {offered}."
        case "greater_than_equal":
            return f"{shown} is too low. Use {context['ge']} or more."
        case "greater_than":
            return f"{shown} is too low. Use more than {context['gt']}."
        case "less_than_equal":
            return f"{shown} is too high. Use {context['le']} or less."
        case "string_too_long" | "too_long":
            unit = "characters" if isinstance(detail["input"], str) else "entries"
            return f"This is too long. Use at most {context['max_length']:,} {unit}."
        case "too_short":
            return f"Choose at least {context['min_length']}."
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"{shown} is not {expected}."
    return f"{detail['msg']}."
