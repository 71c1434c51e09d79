"""Settings for the wrap-around cover."""

from typing import Literal

from apps import limits
from apps.book.base import PlainText, PrintedText, Settings, setting

DesignName = Literal["board", "chain", "scatter", "banner", "giant", "playground"]
PaletteName = Literal[
    "midnight", "forest", "crimson", "plum", "ocean", "charcoal", "sunshine", "sky"
]


class CoverSettings(Settings):
    design: DesignName = setting(
        "board",
        "Design",
        "Each is drawn with the book's own dominoes, and lettered in its theme.",
        labels={
            "board": "Puzzle and pencil",
            "chain": "Winding chain",
            "scatter": "Tumbled tiles",
            "banner": "Bright banner",
            "giant": "Giant domino",
            "playground": "Playground, for children",
        },
    )
    colors: PaletteName = setting("midnight", "Colors", "The cover's palette.")
    back_text: PrintedText = setting(
        "",
        "Back text",
        "By default, a true description of the book's puzzles.",
        widget="text",
        most_characters=limits.BACK_TEXT_LENGTH,
    )
    count_badge: bool = setting(
        True, "Count badge", "Shows the number of puzzles on the front.", rare=True
    )
    large_print_badge: bool = setting(
        True, "Large-print badge", "Shown only if the book is in large print.", rare=True
    )
    picture: PlainText = setting(
        "",
        "Front picture",
        "Your own front cover: a file beside the book file, or a picture's id in the web app.",
        widget="cover-picture",
        rare=True,
        max_length=500,
    )
    title_on_picture: bool = setting(
        False,
        "Title on the picture",
        "Prints the title and author over your front picture, if it has none of its own.",
        rare=True,
    )
    whole: PlainText = setting(
        "",
        "Your own whole cover",
        "The back, spine and front as one PDF or picture of up to "
        f"{limits.OWN_FILE_BYTES // limits.MB} MB, in place of the design. It must be of this "
        "book's size, which moves with its page count.",
        widget="own-file",
        max_length=500,
        rare=True,
    )
