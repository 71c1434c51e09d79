"""What every table of settings has in common."""

import unicodedata
from enum import Enum
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from apps.figures.fonts import missing_characters


def setting(
    default: Any,
    title: str,
    description: str,
    *,
    rare: bool = False,
    widget: str | None = None,
    labels: dict[Any, str] | None = None,
    **bounds: Any,
) -> Any:
    """Declare a setting. A form folds `rare` ones away, and shows choices by their `labels`."""
    hints: dict[str, Any] = {"rare": rare, "widget": widget}
    if labels:
        hints["labels"] = {str(value): label for value, label in labels.items()}
    extra = {f"x-{name}": value for name, value in hints.items() if value}
    return Field(default, title=title, description=description, json_schema_extra=extra, **bounds)


def _printable(text: str) -> str:
    if missing := sorted(missing_characters("".join(text.split()))):
        names = ", ".join(_describe(character) for character in missing[:5])
        raise ValueError(f"The book's fonts cannot print {names}. Remove or replace it.")
    return text


def _describe(character: str) -> str:
    name = unicodedata.name(character, "").lower() or f"U+{ord(character):04X}"
    return f"“{character}” ({name})" if character.isprintable() else f"the invisible {name}"


def _one_line(text: str) -> str:
    return " ".join(_paragraphs(text).split())


def _paragraphs(text: str) -> str:
    # Word processors leave byte-order marks, zero-width spaces and soft hyphens in pasted text.
    visible = text.translate({0xFEFF: None, 0x200B: None, 0xAD: None})
    return "\n".join(unicodedata.normalize("NFC", visible).splitlines()).strip()


def _storable(text: str) -> str:
    if any(unicodedata.category(character) == "Cs" or character == "\0" for character in text):
        raise ValueError("This holds binary data, not text. Type or paste it again as plain text.")
    return text


PrintedLine = Annotated[str, AfterValidator(_one_line), AfterValidator(_printable)]
PrintedText = Annotated[str, AfterValidator(_paragraphs), AfterValidator(_printable)]
PlainText = Annotated[str, AfterValidator(_paragraphs), AfterValidator(_storable)]


def choices_of(annotation: Any) -> tuple[Any, ...]:
    """The values that a setting of this type may take, or nothing if it is not a choice."""
    if get_origin(annotation) is Literal:
        return tuple(getattr(value, "value", value) for value in get_args(annotation))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return tuple(member.value for member in annotation)
    if get_origin(annotation) is tuple:
        return ()
    return tuple(choice for part in get_args(annotation) for choice in choices_of(part))


class Settings(BaseModel):
    """A table of the book file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: Any, info: ValidationInfo) -> Any:
        """Read "Hard" as "hard", "4" as 4, and 2027 as text where text is due; never true as 1."""
        annotation = cls.model_fields[info.field_name or ""].annotation
        if isinstance(value, bool) and annotation is not bool:
            raise ValueError("This is not a yes-or-no setting. Give it a value.")
        if isinstance(value, int) and annotation is str:
            return str(value)
        if isinstance(value, str):
            typed = value.strip().lower().replace("_", "-").replace(" ", "-")
            return next((each for each in choices_of(annotation) if str(each) == typed), value)
        return value
