"""A section's settings in, a recipe for each of its puzzles out."""

from functools import lru_cache

from apps.dominosa.board import Difficulty
from apps.dominosa.giving import taper
from apps.dominosa.recipe import Recipe, recipes_for
from apps.games.logic.imported import imported_recipes
from apps.games.logic.section import LogicSection
from apps.refusal import Refusal

# Pinned faces are tried out by CP-SAT, and fitting a book to a length asks many times over.
_generated_recipes = lru_cache(maxsize=256)(recipes_for)


def section_recipes(section: LogicSection) -> tuple[Recipe, ...]:
    if section.boards:
        most_tilings = section.max_solutions if section.difficulty is Difficulty.AMBIGUOUS else 1
        recipes = imported_recipes(section.boards, section.count, most_tilings)
        if section.given or section.given_last:
            recipes = _with_given(recipes, section.given, section.given_last)
        if section.level_name and len({recipe.difficulty for recipe in recipes}) > 1:
            raise Refusal(
                "These boards are of several levels, so one name would not be true of them. "
                "Give each level a section of its own, or leave the name out.",
                "level_name",
                {"level_name": ""},
            )
        if section.stars and len({recipe.difficulty for recipe in recipes}) > 1:
            raise Refusal(
                "These boards are of several levels, so the same stars would not be true of them. "
                "Give each level a section of its own, or leave the stars out.",
                "stars",
                {"stars": 0},
            )
        return recipes
    if section.count is None:
        raise Refusal("Say how many puzzles this section holds, or give it boards.", "count")
    return _generated_recipes(
        section.size,
        section.difficulty,
        section.count,
        max_solutions=section.max_solutions,
        shape=section.shape or "rectangle",
        pins=section.pins,
        letters=section.faces == "letters",
        pace=section.pace,
        given=section.given,
        given_last=section.given_last,
    )


@lru_cache(maxsize=32)
def _with_given(recipes: tuple[Recipe, ...], first: int, last: int | None) -> tuple[Recipe, ...]:
    """Each board is graded again with its tiles drawn in, and is labeled as it then proves."""
    from apps.dominosa.grading import with_given

    boards = [recipe.imported for recipe in recipes if recipe.imported]
    counts = taper(first, last, len(boards))
    return tuple(map(Recipe.of, map(with_given, boards, counts)))
