"""Settings for the zip of single puzzles and answers."""

from typing import Literal

from apps import limits
from apps.book.base import PlainText, Settings, setting


class ExportSettings(Settings):
    formats: tuple[Literal["png", "jpg", "svg", "pdf"], ...] = setting(
        ("png", "jpg", "svg", "pdf"), "Formats", "The kinds of file.", min_length=1, max_length=4
    )
    dpi: int = setting(
        300, "Resolution", "Dots an inch, for PNG and JPG.", ge=72, most=limits.EXPORT_DPI
    )
    tile_stack: bool = setting(True, "Tile stack", "Draws the tile stack with each puzzle.")
    terms: PlainText = setting(
        "",
        "Terms of use",
        "Your own terms for those who receive the files.",
        widget="text",
        most_characters=limits.PAGE_TEXT_LENGTH,
    )
