"""A posted form in, book-file data out. Nothing is judged here, so nothing typed is lost."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from apps.book.base import Settings
from apps.book.parsing import TABLES
from apps.book.spec import BookSpec
from apps.press.rules import judge_book
from apps.studio.editor.controls import control_at, controls_of, section_table


def read_form(posted: QueryDict) -> dict[str, Any]:
    """Settings left at their defaults are left out, which keeps an exported book file short."""
    data = _read_table(BookSpec, "", posted)
    for name, table in TABLES.items():
        if values := _read_table(table, f"{name}.", posted):
            data[name] = values
    data["sections"] = []
    while (kind := posted.get(f"sections.{len(data['sections'])}.kind")) is not None:
        table = section_table({"kind": kind})
        section = _read_table(table, f"sections.{len(data['sections'])}.", posted)
        if table is not section_table({}):
            section = {"kind": kind} | section
        if section.get("faces") != "images":
            section.pop("images", None)
        data["sections"].append(section)
    return data


def _read_table(table: type[Settings], prefix: str, posted: QueryDict) -> dict[str, Any]:
    values = {}
    for key, control in controls_of(table).items():
        if control.widget == "hidden":
            continue
        value = control.read(posted.getlist(prefix + key))
        if value != control.default:
            values[key] = value
    return values


def as_draft(data: Mapping[str, Any]) -> dict[str, Any]:
    """An uploaded book file's data, spelled as the form spells it.

    A wrong value is let through, to be put right beside its field. What the form has no place
    for, such as an unknown key, is refused now, since saving the form would drop it unseen.
    """
    refusals = judge_book(data)
    if not isinstance(refusals, list):
        return refusals.to_data()
    sections = data.get("sections", [])
    tables = [data.get(name, {}) for name in TABLES]
    if not isinstance(sections, list) or not all(isinstance(t, dict) for t in tables + sections):
        raise refusals[0]
    draft = _spelled(BookSpec, data)
    draft |= {name: _spelled(table, data[name]) for name, table in TABLES.items() if name in data}
    draft["sections"] = [_spelled(section_table(section), section) for section in sections]
    for refusal in refusals:
        control = control_at(refusal.setting, draft)
        can_be_shown = control and control.widget not in ("hidden", "checkbox", "checkboxes")
        if not (can_be_shown or refusal.fix):
            raise refusal
    return draft


def _spelled(table: type[Settings], values: Mapping[str, Any]) -> dict[str, Any]:
    controls = controls_of(table)
    return {key: controls[key].spell(value) for key, value in values.items() if key in controls}
