"""The whole book file."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Tag, field_validator, model_validator

from apps import limits
from apps.book.base import PrintedLine, Settings, setting
from apps.book.cover import CoverSettings
from apps.book.export import ExportSettings
from apps.book.layout import AnswerSettings, MatterSettings, PrintSettings, ThemeName
from apps.book.listing import ListingSettings
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.recipe import Recipe as LogicRecipe
from apps.games.logic.imported import boards_given
from apps.games.logic.section import LogicSection
from apps.games.logic.supply import check_supply
from apps.games.solitaire.section import SolitaireSection
from apps.printers.formats import PrintFormat
from apps.printers.isbn import check_isbn
from apps.refusal import Refusal
from apps.solitaire.challenge import Challenge
from apps.solitaire.recipe import Recipe as SolitaireRecipe

VOLUME_WORDS = re.compile(r"\b(volume|vol\.?|book) (\d{1,3})\b(?! puzzles)", re.IGNORECASE)

BookPuzzle = Puzzle | Challenge
BookRecipe = LogicRecipe | SolitaireRecipe
SECTION_KINDS: dict[str, type[LogicSection | SolitaireSection]] = {
    "domino-logic": LogicSection,
    "domino-solitaire": SolitaireSection,
}


def _kind_of(section: Any) -> str:
    kind = section.get("kind") if isinstance(section, dict) else getattr(section, "kind", None)
    return str(kind or "domino-logic").strip().lower().replace(" ", "-").replace("_", "-")


def _check_total(puzzles: int) -> None:
    if puzzles > limits.PUZZLES_PER_BOOK:
        raise Refusal(
            f"The sections hold {puzzles:,} puzzles, and a book holds at most "
            f"{limits.PUZZLES_PER_BOOK:,}. Lower the counts, or make several volumes.",
            "sections",
        )


Section = Annotated[
    Annotated[LogicSection, Tag("domino-logic")]
    | Annotated[SolitaireSection, Tag("domino-solitaire")],
    Discriminator(_kind_of),
]


class BookSpec(Settings):
    format: Literal[1] = setting(1, "Format", "The version of the book file.", widget="hidden")
    title: PrintedLine = setting(
        ..., "Title", "Exactly as in the store's listing.", max_length=limits.TITLE_LENGTH
    )
    subtitle: PrintedLine = setting("", "Subtitle", "Optional.", max_length=limits.TITLE_LENGTH)
    author: PrintedLine = setting(
        "", "Author", "A person or a press, as in the listing.", max_length=limits.NAME_LENGTH
    )
    volume: int | None = setting(
        None, "Volume", "The book's number in a series.", ge=1, le=999, rare=True
    )
    isbn: str = setting(
        "", "ISBN", "Leave it empty to take a free one from the printer.", max_length=40, rare=True
    )
    year: int | None = setting(
        None, "Copyright year", "By default, the year it is made.", ge=1900, le=2999, rare=True
    )
    theme: ThemeName = setting("classic", "Theme", "The typefaces and ornaments.")
    seed: int | None = setting(
        None,
        "Seed",
        "The same seed and settings give the same puzzles. By default, random and recorded.",
        ge=0,
        le=limits.LARGEST_SEED,
        rare=True,
    )
    mixed_sizes: bool = setting(
        False, "Mixed sizes", "Allows sections of different sizes, and says so in the book."
    )
    allow_reuse: bool = setting(
        False,
        "Allow reuse",
        "Lets this book take puzzles that are in the workspace's other books, for small sets "
        "that have run out. KDP forbids content that repeats across books.",
        rare=True,
    )
    print: PrintSettings = setting(PrintSettings(), "Printing", "The size, binding and paper.")
    sections: tuple[Section, ...] = setting(
        ..., "Sections", "The puzzles, in order.", max_length=limits.SECTIONS_PER_BOOK
    )
    answers: AnswerSettings = setting(AnswerSettings(), "Answers", "Answers and hints.")
    matter: MatterSettings = setting(MatterSettings(), "Other pages", "Front and back matter.")
    cover: CoverSettings = setting(CoverSettings(), "Cover", "For printed books.")
    listing: ListingSettings = setting(ListingSettings(), "Listing", "Prices and store text.")
    export: ExportSettings = setting(ExportSettings(), "Image export", "Single puzzles, zipped.")

    @property
    def print_format(self) -> PrintFormat:
        return self.print.format

    @property
    def volume_line(self) -> str:
        """The volume in words, unless there is none or the title or subtitle already says it."""
        if self.volume is None or VOLUME_WORDS.search(f"{self.title} {self.subtitle}"):
            return ""
        return f"Volume {self.volume}"

    @property
    def recipes(self) -> tuple[BookRecipe, ...]:
        """One for each puzzle, in the order of the book."""
        return tuple(recipe for section in self.sections for recipe in section.recipes)

    @property
    def sizes(self) -> tuple[int, ...]:
        """The set sizes of the Domino Logic sections."""
        logic = [section for section in self.sections if isinstance(section, LogicSection)]
        return tuple(sorted({size for section in logic for size in section.sizes}))

    def section_of(self, recipe: BookRecipe) -> int:
        """The index of the last section that uses a recipe."""
        return max(index for index, each in enumerate(self.sections) if recipe in each.recipes)

    def to_data(self) -> dict[str, Any]:
        """Every setting, as `parse_spec` takes it: a later change of default cannot alter it."""
        return self.model_dump(mode="json", exclude_none=True)

    @field_validator("title")
    @classmethod
    def _has_title(cls, title: str) -> str:
        if not title:
            raise ValueError("Give the book a title.")
        return title

    @field_validator("sections", mode="before")
    @classmethod
    def _has_few_enough_boards(cls, sections: Any) -> Any:
        """Counting them first spares the wait for proofs that could never be printed."""
        if isinstance(sections, list) and 1 < len(sections) <= limits.SECTIONS_PER_BOOK:
            _check_total(sum(map(boards_given, sections)))
        return sections

    @field_validator("sections")
    @classmethod
    def _has_sections(cls, sections: tuple[Section, ...]) -> tuple[Section, ...]:
        if not sections:
            raise ValueError("Add at least one section of puzzles.")
        return sections

    @field_validator("isbn")
    @classmethod
    def _is_isbn(cls, isbn: str) -> str:
        return check_isbn(isbn)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        self.print_format.check_listing(
            self.title, self.subtitle, self.listing.description, self.listing.keywords
        )
        _check_total(len(self.recipes))
        if len(self.sizes) > 1 and not self.mixed_sizes:
            *others, last = map(str, self.sizes)
            raise Refusal(
                f"The sections use sizes {', '.join(others)} and {last}, and readers expect one "
                "set in a book. Use one size, or switch on mixed_sizes.",
                "mixed_sizes",
                {"mixed_sizes": True},
            )
        check_supply(self.sections)
        return self
