"""A section of Domino Solitaire challenges."""

from typing import Literal, Self

from pydantic import model_validator

from apps.book.base import setting
from apps.book.section import SectionSettings
from apps.refusal import Refusal
from apps.solitaire.recipe import Recipe, recipes_for
from apps.solitaire.variants import Grade, Variant


class SolitaireSection(SectionSettings):
    kind: Literal["domino-solitaire"] = setting("domino-solitaire", "Game", "Domino Solitaire.")
    variant: Variant = setting(Variant.STANDARD, "Variant", "The rules that the deals follow.")
    grade: Grade | None = setting(
        None, "Grade", "How forgiving the deals are. By default all three, rising."
    )
    score_sheets: int = setting(
        0, "Score sheets", "Pages for scored matches, after the section.", ge=0, le=20, rare=True
    )

    @property
    def recipes(self) -> tuple[Recipe, ...]:
        """One for each challenge, in the order of the book."""
        if self.count is None:
            raise Refusal("Say how many challenges this section holds.", "count")
        return recipes_for(self.variant, self.grade, self.count)

    @property
    def heading(self) -> str:
        return self.title or f"{self.variant.label} Solitaire"

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        _ = self.recipes
        return self
