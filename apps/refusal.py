"""The one exception for input that cannot be used."""

from collections.abc import Mapping


class Refusal(ValueError):
    """Input that was turned down, with the cause and the way out in plain words.

    `setting` is the dotted path of the setting at fault ("sections.0.count"), a command's flag
    ("--size"), or empty. `fix` maps such paths to values that would be accepted, so that a form
    can offer them as a button.
    """

    def __init__(
        self, message: str, setting: str = "", fix: Mapping[str, object] | None = None
    ) -> None:
        # A message may quote the input, and JSON can spell characters that nothing can encode.
        message, setting = (text.encode(errors="replace").decode() for text in (message, setting))
        super().__init__(message, setting, fix)
        self.message = message
        self.setting = setting
        self.fix = dict(fix or {})

    def under(self, prefix: str) -> "Refusal":
        """The same refusal, with its paths moved below `prefix`."""
        setting = f"{prefix}.{self.setting}" if self.setting else prefix
        fix = {f"{prefix}.{path}": value for path, value in self.fix.items()}
        return Refusal(self.message, setting, fix)

    @property
    def sentence(self) -> str:
        """For a page without the setting's field: the message, and which section it is about."""
        match self.setting.split("."):
            case ["sections", index, *_] if index.isdigit():
                return f"Section {int(index) + 1}: {self.message}"
            case ["pages", index, *_] if index.isdigit():
                return f"Added page {int(index) + 1}: {self.message}"
        return self.message

    def __str__(self) -> str:
        match self.setting.split("."):
            case [""]:
                return self.message
            case ["sections" | "pages" as table, index, *rest] if index.isdigit():
                entry = "section" if table == "sections" else "[[pages]] entry"
                where = ", ".join(filter(None, [f"{entry} {int(index) + 1}", ".".join(rest)]))
                return f"{where}: {self.message}"
            case _:
                return f"{self.setting}: {self.message}"
