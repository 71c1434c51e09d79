"""What every table of settings has in common."""

import unicodedata
from enum import Enum
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, Protocol, Self, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.fields import FieldInfo

from apps.book.typed import as_pasted, curled, visible
from apps.digits import written_number

# Marks the text that a book prints, which its fonts must therefore cover.
PRINTED = "printed"


def setting(
    default: Any,
    title: str,
    description: str,
    *,
    rare: bool = False,
    widget: str | None = None,
    labels: dict[Any, str] | None = None,
    most: int | None = None,
    most_characters: int | None = None,
    most_entries: int | None = None,
    **bounds: Any,
) -> Any:
    """Declare a setting. A form folds `rare` ones away, and shows choices by their `labels`.

    `bounds` are part of the setting's shape, and hold for good. The `most` arguments are today's
    limits: they are published in the schema, and only `Rules` hold a book to them.
    """
    extra: dict[str, Any] = {
        "x-rare": rare,
        "x-widget": widget,
        "x-labels": {str(value): label for value, label in (labels or {}).items()},
        "maximum": most,
        "maxLength": most_characters,
        "maxItems": most_entries,
    }
    extra = {name: value for name, value in extra.items() if value}
    return Field(default, title=title, description=description, json_schema_extra=extra, **bounds)


def declared(field: FieldInfo, name: str) -> Any:
    """What `setting` put in the field's schema under that name, or None."""
    extra = field.json_schema_extra
    return extra.get(name) if isinstance(extra, dict) else None


def _one_line(text: str) -> str:
    return " ".join(as_pasted(text).split())


def _storable(text: str) -> str:
    if any(unicodedata.category(character) == "Cs" or character == "\0" for character in text):
        raise ValueError("This holds binary data, not text. Type or paste it again as plain text.")
    return text


PrintedLine = Annotated[
    str, AfterValidator(_one_line), AfterValidator(_storable), AfterValidator(curled), PRINTED
]
PrintedText = Annotated[
    str, AfterValidator(as_pasted), AfterValidator(_storable), AfterValidator(curled), PRINTED
]
# Its quotes are curled when it is set, since some of them may be Markdown's own.
MarkdownText = Annotated[str, AfterValidator(as_pasted), AfterValidator(_storable), PRINTED]
PlainText = Annotated[str, AfterValidator(as_pasted), AfterValidator(_storable)]


def names_a_file(text: str) -> bool:
    """For a setting that holds either its text or the name of a file with that text."""
    return "\n" not in text and PurePosixPath(text).suffix[1:].isalpha()


def choices_of(annotation: Any) -> tuple[Any, ...]:
    """The values that a setting of this type may take, or nothing if it is not a choice."""
    if get_origin(annotation) is Literal:
        return tuple(getattr(value, "value", value) for value in get_args(annotation))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return tuple(member.value for member in annotation)
    if get_origin(annotation) is tuple:
        return ()
    return tuple(choice for part in get_args(annotation) for choice in choices_of(part))


class Rules(Protocol):
    """Given as the context of a validation, so that a form learns all of its faults at once."""

    def check_setting(self, field: FieldInfo, value: Any) -> None: ...

    def check_table(self, table: BaseModel) -> None: ...


class Settings(BaseModel):
    """A table of the book file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: Any, info: ValidationInfo) -> Any:
        """Read "Hard" as "hard", "4" as 4, and 2027 as text where text is due; never true as 1."""
        annotation = cls.model_fields[info.field_name or ""].annotation
        if isinstance(value, bool) and bool not in (annotation, *get_args(annotation)):
            raise ValueError("This is not a yes-or-no setting. Give it a value.")
        if isinstance(value, int) and annotation is str:
            return str(value)
        if isinstance(value, str) and int in (annotation, *get_args(annotation)):
            return written_number(value) or value
        if isinstance(value, str):
            value = visible(value)
            typed = value.strip().lower().replace("_", "-").replace(" ", "-")
            return next((each for each in choices_of(annotation) if str(each) == typed), value)
        return value

    @field_validator("*")
    @classmethod
    def _setting_keeps_the_rules(cls, value: Any, info: ValidationInfo) -> Any:
        rules: Rules | None = info.context
        if rules:
            rules.check_setting(cls.model_fields[info.field_name or ""], value)
        return value

    @model_validator(mode="after")
    def _table_keeps_the_rules(self, info: ValidationInfo) -> Self:
        rules: Rules | None = info.context
        if rules:
            rules.check_table(self)
        return self
