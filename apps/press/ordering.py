"""Puts a section's puzzles in order."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol, TypeVar

from apps.book.puzzles import BookRecipe


class Rated(Protocol):
    @property
    def effort(self) -> float: ...

    @property
    def fingerprint(self) -> str: ...


Item = TypeVar("Item", bound=Rated)


def rising(recipes: Sequence[BookRecipe], puzzles: Sequence[Item]) -> list[Item]:
    """Easiest first. A puzzle trades places only within its recipe, so the page plan holds."""
    by_recipe: defaultdict[str, list[Item]] = defaultdict(list)
    for recipe, puzzle in zip(recipes, puzzles, strict=True):
        by_recipe[recipe.key].append(puzzle)
    for group in by_recipe.values():
        group.sort(key=lambda puzzle: (puzzle.effort, puzzle.fingerprint), reverse=True)
    return [by_recipe[recipe.key].pop() for recipe in recipes]
