"""Book-file data in, a `BookSpec` with each game's own sections out."""

from collections.abc import Container, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Union

from pydantic import ConfigDict, Discriminator, Tag, ValidationError, model_validator

from apps.book.base import Rules
from apps.book.formats import with_old_defaults
from apps.book.parsing import refusals_for, with_changes
from apps.book.section import SectionSettings
from apps.book.spec import SECTIONS, BookSpec
from apps.games.registry import GAMES, kind_of_section
from apps.refusal import Refusal

SECTION_TABLES = {kind: game.settings for kind, game in GAMES.items()}

if TYPE_CHECKING:
    AnySection = SectionSettings
else:
    _TAGGED = tuple(Annotated[table, Tag(kind)] for kind, table in SECTION_TABLES.items())
    AnySection = Annotated[Union[_TAGGED], Discriminator(kind_of_section)]  # noqa: UP007


class BookFile(BookSpec):
    model_config = ConfigDict(title="BookSpec")

    sections: tuple[AnySection, ...] = SECTIONS

    @model_validator(mode="before")
    @classmethod
    def _with_its_defaults(cls, data: Any) -> Any:
        return with_old_defaults(data, section_keys) if isinstance(data, dict) else data


def section_keys(section: Mapping[str, Any]) -> Container[str]:
    table = SECTION_TABLES.get(kind_of_section(section))
    return table.model_fields if table else ()


def read_spec(data: object, rules: Rules | None = None) -> BookSpec | list[Refusal]:
    """The book, or all that is wrong with it. With no `rules`, only its shape is checked."""
    try:
        return BookFile.model_validate(data, context=rules)
    except ValidationError as error:
        return refusals_for(error, SECTION_TABLES)


def parse_spec(data: object, rules: Rules | None = None) -> BookSpec:
    """As `read_spec`, but the first fault is raised."""
    spec = read_spec(data, rules)
    if isinstance(spec, list):
        raise spec[0]
    return spec


def revise(spec: BookSpec, changes: Mapping[str, object], rules: Rules | None = None) -> BookSpec:
    return parse_spec(with_changes(spec.to_data(), changes), rules)
