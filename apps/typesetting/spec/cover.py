"""Settings for the wrap-around cover."""

from typing import Literal

from apps import limits
from apps.typesetting.spec.base import PlainText, PrintedText, Settings, setting


class CoverSettings(Settings):
    design: Literal["board", "chain", "scatter"] = setting(
        "board", "Design", "Each design is drawn with the book's own dominoes."
    )
    colors: Literal["midnight", "forest", "crimson", "sunshine"] = setting(
        "midnight", "Colors", "The cover's palette."
    )
    back_text: PrintedText = setting(
        "",
        "Back text",
        "By default, a true description of the book's puzzles.",
        widget="text",
        max_length=limits.BACK_TEXT_LENGTH,
    )
    picture: PlainText = setting(
        "",
        "Front picture",
        "Your own front cover: a file beside the book file, or a picture's id in the web app.",
        widget="cover-picture",
        rare=True,
        max_length=500,
    )
