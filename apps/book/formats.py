"""The book file's formats, which differ only in their defaults.

The settings declare the newest format's. A book of format 1, or one that names none, keeps the
old ones, so that a typo fixed in it changes nothing else and its next volume matches.
"""

from collections.abc import Callable, Container, Mapping
from typing import Any

NEWEST_FORMAT = 2

# By table and key. The levels' names differ too, and those are in the wording.
FORMAT_1_DEFAULTS: Mapping[str, Mapping[str, Any]] = {
    "sections": {
        "pace": "cold",
        "labels": False,
        "grading": "random",
        "tick_boxes": False,
        "move_list": False,
    },
    "print": {"grid": "solid", "stack_shape": "rows"},
    "answers": {"hint_style": "tile", "shaded": False, "fill_page": False},
    "cover": {"spare_puzzle": False, "small_spine_text": False},
    "matter": {"tactics_at": "front"},
}


def is_format_1(data: Mapping[str, Any]) -> bool:
    return str(data.get("format") or 1).strip() == "1"


def with_old_defaults(
    data: Mapping[str, Any], keys_of: Callable[[Mapping[str, Any]], Container[str]]
) -> dict[str, Any]:
    """Unchecked data, with what a book of format 1 leaves out written in.

    `keys_of` gives the keys that a section's game has. Whatever is not a table is left as it is.
    """
    filled = dict(data)
    if not is_format_1(data):
        return filled

    def fill_section(section: Any) -> Any:
        if not isinstance(section, dict):
            return section
        defaults = FORMAT_1_DEFAULTS["sections"].items()
        return {key: value for key, value in defaults if key in keys_of(section)} | section

    for name, defaults in FORMAT_1_DEFAULTS.items():
        given = data.get(name, {})
        if name == "sections":
            if isinstance(given, list):
                filled[name] = [fill_section(section) for section in given]
        elif isinstance(given, dict):
            filled[name] = {**defaults, **given}
    return filled
