"""Boards for tests: drawn as text, made to a level, or dealt at random."""

from functools import cache

from apps.dominosa.board import Board, Difficulty
from apps.dominosa.recipe import Recipe, recipes_for
from apps.dominosa.samples import sample_puzzle
from apps.dominosa.shapes import shape_for


def board(text):
    rows = [line.split() for line in text.strip().splitlines()]
    return Board([[None if mark == "." else int(mark) for mark in row] for row in rows])


@cache
def made(size, level, count, **options):
    recipes = recipes_for(size, level, count, **options)
    return [puzzle for index, recipe in enumerate(recipes) if (puzzle := recipe.make(7, index))]


def dealt(size, index, shape="rectangle"):
    """A random board with at least one tiling."""
    return sample_puzzle(Recipe(size, Difficulty.BASIC, shape_for(size, shape)), index).board


GUIDE_BOARD = board("""
    0 1 2 0
    0 2 1 1
    1 0 2 2
""")
