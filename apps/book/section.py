"""What the sections of every game have in common."""

from typing import Literal

from apps import limits
from apps.book.base import PlainText, PrintedLine, Settings, setting
from apps.book.layout import AnswersPerPage

FaceStyleName = Literal["numbers", "roman", "letters", "shapes", "pips", "images"]
PictureSetName = Literal["storybook", "farm", "sea", "christmas", "halloween"]


class SectionSettings(Settings):
    kind: str = setting(..., "Game", "The game that the section holds.")
    title: PrintedLine = setting(
        "", "Section title", "By default, from the level.", most_characters=limits.NAME_LENGTH
    )
    level_name: PrintedLine = setting(
        "",
        "Level's name",
        "Printed for this section's level everywhere. By default Easy, Medium, Hard, Expert or "
        "Find Them All; in format 1, Trivial, Basic, Hard, Extreme or Ambiguous.",
        rare=True,
        most_characters=limits.LEVEL_NAME_LENGTH,
    )
    stars: int = setting(
        0, "Stars", "Up to five, printed beside the level's name.", ge=0, le=5, rare=True
    )
    count: int | None = setting(
        None, "Puzzles", "How many this section holds.", ge=1, most=limits.PUZZLES_PER_BOOK
    )
    faces: FaceStyleName = setting(
        "numbers",
        "Faces",
        "How the faces are drawn.",
        labels={"roman": "Roman numerals", "pips": "Domino pips", "images": "Pictures"},
    )
    images: PlainText = setting(
        "",
        "Face pack",
        "Pictures for image faces: a folder beside the book file, or a face pack's id in the "
        "web app and the API. By default, the built-in pictures.",
        widget="face-pack",
        max_length=500,
    )
    picture_set: PictureSetName = setting(
        "storybook",
        "Built-in pictures",
        "For picture faces with no face pack. Storybook has 16 pictures, and the others 7.",
    )
    pictures: tuple[PlainText, ...] = setting(
        (),
        "Pictures to use first",
        "Built-in pictures by name, from any set. A small board uses only the first few.",
        rare=True,
        max_length=16,
    )
    coloring: bool = setting(
        False, "Pictures to color in", "Prints the built-in pictures in outline.", rare=True
    )
    per_page: Literal[1, 2, 4, 6] = setting(1, "Puzzles a page", "How many share a page.")
    answers_per_page: AnswersPerPage | None = setting(
        None, "Answers a page", "Overrides the book's setting for this section.", rare=True
    )
    write_in: tuple[Literal["name", "date", "time"], ...] = setting(
        (), "Lines to fill in", "Blank lines beside each puzzle.", rare=True, max_length=3
    )

    @property
    def star_labels(self) -> tuple[str, ...]:
        """What follows the level's name among a puzzle's labels: the stars, if it has any."""
        return ("★" * self.stars,) if self.stars else ()

    @property
    def has_own_puzzles(self) -> bool:
        """Whether the publisher supplies the puzzles, so that there are no others to be had."""
        return False
