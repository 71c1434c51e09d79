"""A section of Domino Solitaire challenges."""

from typing import Literal

from apps.book.base import setting
from apps.book.section import SectionSettings
from apps.solitaire.variants import Grade, Grading, Variant


class SolitaireSection(SectionSettings):
    kind: Literal["domino-solitaire"] = setting("domino-solitaire", "Game", "Domino Solitaire.")
    variant: Variant = setting(Variant.STANDARD, "Variant", "The rules that the deals follow.")
    grade: Grade | None = setting(
        None, "Grade", "How forgiving the deals are. By default all three, rising."
    )
    grading: Grading = setting(
        Grading.DOUBLES_FIRST,
        "Graded for",
        "The reader for whom the grades hold. Most soon learn to lay doubles first, and then "
        "find some deals graded by random play far easier than their grade.",
        labels={"doubles-first": "A reader who lays doubles first", "random": "Random play"},
        rare=True,
    )
    tick_boxes: bool = setting(
        True,
        "Tick boxes",
        "Two boxes under each domino of a deal, to keep track of those in hand and those laid.",
        rare=True,
    )
    move_list: bool = setting(
        True, "List of moves", "Lists each answer's moves in order, with its chain.", rare=True
    )
    score_sheets: int = setting(
        0, "Score sheets", "Pages for scored matches, after the section.", ge=0, le=20, rare=True
    )
