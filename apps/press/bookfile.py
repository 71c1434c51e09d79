"""Book files, in TOML or JSON, to and from plain data."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

import tomli_w

from apps import limits
from apps.plaintext import decode
from apps.refusal import Refusal

_CURLY_QUOTES = re.compile(r"(?m)^(\s*[\w.-]+\s*=\s*)[“”„‘](.*)[“”’](\s*(?:#.*)?)$")
_CODE_FENCE = re.compile(r"\A(\s*)```\w* *(\n.*\n)```\s*\Z", re.DOTALL)
# Not U+2028, which Word puts inside a text for a line break.
_LINE_ENDS = re.compile(r"\r\n?")
_BACKSLASH_IN_A_NAME = re.compile(r'(?m)^\s*(boards|images|picture|file|logo|whole)\s*=\s*".*\\')
_JSON_START = re.compile(r"\s*(//.*\n\s*)*\{")
_ODD_SPACES = re.compile(r"(?m)^[^\"'\n]+")


def read_book_data(data: bytes) -> dict[str, Any]:
    """The settings as written. `parse_spec` checks them."""
    if len(data) > limits.BOOK_FILE_BYTES:
        raise Refusal(
            f"The book file is over {limits.BOOK_FILE_BYTES // limits.MB} MB. "
            "Keep long lists of boards in a file of their own."
        )
    # Text copied from a manual or a chat often comes with its Markdown fence.
    text = _CODE_FENCE.sub(r"\1\2", _LINE_ENDS.sub("\n", decode(data)))
    if not text.strip():
        raise Refusal("The book file is empty. It needs a title and at least one section.")
    try:
        return _from_json(text) if _JSON_START.match(text) else _from_toml(text)
    except RecursionError:
        raise Refusal("The book file is nested too deeply to be a book's settings.") from None


def book_file_text(data: Mapping[str, Any]) -> str:
    return tomli_w.dumps(_without_nulls(data), multiline_strings=True)


def _from_json(text: str) -> dict[str, Any]:
    try:
        settings: dict[str, Any] = json.loads(text, strict=False, object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"The book file is not valid JSON: {error.msg} (line {error.lineno}, column "
            f"{error.colno}). Check the commas and quotes there; JSON allows no comments."
        ) from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal("The book file holds a number that is far too long. Shorten it.") from None
    return settings


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal(f"The book file sets {key[:40]!r} twice. Keep one of them.")
        table[key] = value
    # TOML has no null, so in JSON it means what leaving the key out does.
    return {key: value for key, value in table.items() if value is not None}


def _from_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        fault = str(error)
    # Word processors and web pages curl the quotes around a value, and put in no-break spaces.
    mended = _ODD_SPACES.sub(lambda line: re.sub(r"[^\S\n]", " ", line[0]), text)
    mended = _CURLY_QUOTES.sub(
        lambda line: line[1] + json.dumps(line[2], ensure_ascii=False) + line[3], mended
    )
    try:
        return tomllib.loads(mended)
    except ValueError as error:
        fault = str(error) if mended != text else fault
    if _BACKSLASH_IN_A_NAME.search(text):
        raise Refusal(
            f"The book file is not valid TOML: {fault[:200]}. "
            "In a file's name, write / for each \\."
        )
    raise Refusal(
        f"The book file is not valid TOML: {fault[:200]}. Each line should read key = value, "
        'with text in quotes, as in trim = "6x9".'
    )


def _without_nulls(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [_without_nulls(each) for each in value if each is not None]
    return value
