"""A draft in, its controls arranged on the editor's tabs out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from apps.accounts.models import Workspace
from apps.book.base import Settings
from apps.book.parsing import TABLES
from apps.book.spec import BookSpec
from apps.covers.palettes import PALETTES, Palette
from apps.dominosa.shapes import SHAPE_NAMES
from apps.games.registry import GAMES
from apps.printers.order import DEFAULT_TARGET
from apps.printers.registry import BINDINGS
from apps.printers.trims import parse_trim
from apps.refusal import Refusal
from apps.studio.editor.controls import Control, controls_of, section_table

# A table that is not named here goes on the last tab, so a new one cannot be left out.
_TAB_OF_TABLE = {"print": "book", "answers": "pages", "matter": "pages", "cover": "cover"}
_TABS = ("book", "puzzles", "pages", "cover", "selling")
_BESIDE_THE_SECTIONS = ("mixed_sizes", "allow_reuse")
_FIRST_IN_A_SECTION = ("difficulty", "variant", "size", "grade", "count", "per_page")
_FIRST_IN_ITS_FOLD = ("shape", "pins", "boards")
# Settings that mean something only while another in their section has a certain value.
_SHOWN_WHEN = {"max_solutions": "difficulty=ambiguous", "images": "faces=images"}
_NARROW_WIDGETS = frozenset({"select", "number", "trim", "checkbox"})
_MOST_CHIPS = 12
_RECENT_COVER_PICTURES = 30


@dataclass(frozen=True)
class Field:
    control: Control
    path: str
    value: Any
    choices: Mapping[str, str]
    widget: str
    shown_when: str = ""

    @property
    def template(self) -> str:
        return f"studio/widgets/{self.widget}.html"

    @property
    def is_wide(self) -> bool:
        return self.widget not in _NARROW_WIDGETS

    @property
    def is_changed(self) -> bool:
        return self.value != self.control.default

    @property
    def text(self) -> str:
        if isinstance(self.value, list):
            return "\n".join(map(str, self.value))
        return "" if self.value is None else str(self.value)

    @property
    def placeholder(self) -> str:
        """What an empty number stands for."""
        if self.path.startswith("listing.price"):
            return "Suggested"
        return "" if self.control.default is None else str(self.control.default)

    @property
    def chips(self) -> list[tuple[str, str, Palette | None]]:
        """Each choice's value and label, and its colors if it is a cover's palette."""
        palettes = PALETTES if self.path == "cover.colors" else {}
        return [(value, label, palettes.get(value)) for value, label in self.choices.items()]

    @property
    def is_listed(self) -> bool:
        return self.text in self.choices


@dataclass(frozen=True)
class Group:
    """A table of the book file, or one section."""

    path: str
    title: str
    fields: list[Field]

    @property
    def common(self) -> list[Field]:
        return [field for field in self.fields if not field.control.rare]

    @property
    def rare(self) -> list[Field]:
        return [field for field in self.fields if field.control.rare]

    @property
    def rare_changed(self) -> bool:
        return any(field.is_changed for field in self.rare)


@dataclass(frozen=True)
class SectionRow:
    index: int
    kind: Field
    title: Field
    group: Group


@dataclass(frozen=True)
class Tab:
    name: str
    groups: list[Group]


class BookForm:
    def __init__(self, workspace: Workspace, data: Mapping[str, Any]) -> None:
        self._data = data
        self._packs = {str(pack.pk): pack.name for pack in workspace.face_packs.all()}
        self._covers = workspace.cover_pictures.all()
        self.sections = [self._row(*each) for each in enumerate(data.get("sections", ()))]
        self.games = list(GAMES.values())
        self.tabs = self._tabs()

    def _tabs(self) -> list[Tab]:
        groups: dict[str, list[Group]] = {name: [] for name in _TABS}
        own = self._fields(BookSpec, "", self._data)
        beside = [field for field in own if field.path in _BESIDE_THE_SECTIONS]
        groups["book"].append(Group("book", "", [field for field in own if field not in beside]))
        groups["puzzles"].append(Group("catalog", "", beside))
        for name, table in TABLES.items():
            fields = self._fields(table, f"{name}.", self._data.get(name, {}))
            title = BookSpec.model_fields[name].title or name
            groups[_TAB_OF_TABLE.get(name, _TABS[-1])].append(Group(name, title, fields))
        return [Tab(name, groups[name]) for name in _TABS]

    def _row(self, index: int, section: Mapping[str, Any]) -> SectionRow:
        path, table = f"sections.{index}", section_table(section)
        fields = {field.control.key: field for field in self._fields(table, f"{path}.", section)}
        fields.pop("kind", None)
        kind = controls_of(table)["kind"]
        title = fields.pop("title")
        first = (*_FIRST_IN_A_SECTION, *_FIRST_IN_ITS_FOLD)
        ordered = [fields.pop(key) for key in first if key in fields]
        ordered += sorted(fields.values(), key=lambda field: bool(field.shown_when))
        return SectionRow(
            index,
            Field(kind, f"{path}.kind", kind.default, kind.choices, "hidden"),
            title,
            Group(path, f"Section {index + 1}", ordered),
        )

    def _fields(self, table: type[Settings], prefix: str, values: Mapping[str, Any]) -> list[Field]:
        controls = [each for each in controls_of(table).values() if each.widget != "hidden"]
        return [self._field(each, prefix, each.spell(values.get(each.key))) for each in controls]

    def _field(self, control: Control, prefix: str, value: Any) -> Field:
        field = Field(control, prefix + control.key, value, control.choices, control.widget)
        if prefix.startswith("sections."):
            if condition := _SHOWN_WHEN.get(control.key):
                field = replace(field, shown_when=prefix + condition)
            if control.key == "size":
                return replace(field, choices={n: f"Double-{n}" for n in field.choices})
        elif control.widget == "select" and field.is_listed and len(field.choices) <= _MOST_CHIPS:
            return replace(field, widget="chips")
        match control.widget:
            case "trim":
                return replace(field, value=_trim_name(field.text), choices=self._trims())
            case "shape":
                return replace(field, choices={name: name.capitalize() for name in SHAPE_NAMES})
            case "face-pack":
                return replace(field, choices={"": "The built-in pictures"} | self._packs)
            case "cover-picture":
                return replace(field, choices={"": "None: use the design"} | self._pictures(field))
        return field

    def _trims(self) -> dict[str, str]:
        chosen = self._data.get("print", {}).get("target")
        binding = BINDINGS.get(str(chosen), BINDINGS[DEFAULT_TARGET])
        return {trim.name: trim.label for trim in binding.trims}

    def _pictures(self, field: Field) -> dict[str, str]:
        pictures = enumerate(self._covers.values_list("pk", "name"))
        return {
            str(pk): name
            for place, (pk, name) in pictures
            if place < _RECENT_COVER_PICTURES or str(pk) == field.text
        }


def _trim_name(typed: str) -> str:
    try:
        return parse_trim(typed).name
    except Refusal:
        return typed
