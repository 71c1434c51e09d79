import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from apps.dominosa.recipe import recipes_for
from apps.dominosa.samples import sample_puzzle
from apps.refusal import Refusal

SNAKE = "####################"
SPUR = "..#../..#../#####/#####/####./####."


@pytest.mark.parametrize(
    ("arguments", "options", "setting", "words"),
    [
        ((2, "hard", 1), {}, "size", "No Hard board of size 2"),
        ((2, "extreme", 1), {}, "size", "size 3 or more"),
        ((2, "trivial", 188), {}, "count", "Only 187"),
        ((2, "basic", 24), {"construct": "cp-sat"}, "count", "Only 23"),
        ((2, "ambiguous", 588), {}, "count", "Only 587"),
        ((2, "ambiguous", 731), {"max_solutions": 12}, "count", "Only 730"),
        ((1, "trivial", 1), {}, "size", "2 to 15"),
        ((16, "trivial", 1), {}, "size", "2 to 15"),
        ((6, "beyond", 1), {}, "difficulty", "extreme or ambiguous"),
        ((6, "basic", 0), {}, "count", "1 to"),
        ((6, "ambiguous", 1), {"max_solutions": 13}, "max_solutions", "2 to 12"),
        ((6, "basic", 1), {"pins": "2027"}, "pins", "size 7 or more"),
        ((6, "basic", 1), {"pins": "0000\n0000"}, "pins", "needed twice"),
        ((6, "basic", 1), {"pins": "1010\n0101\n1010"}, "pins", "needed twice"),
        ((3, "basic", 1), {"shape": SNAKE}, "shape", "only one way"),
        ((3, "hard", 1), {"shape": SPUR}, "shape", "column 3, rows 1–2"),
    ],
)
def test_what_cannot_exist_is_refused_with_the_reason(arguments, options, setting, words):
    with pytest.raises(Refusal, match=words) as refused:
        recipes_for(*arguments, **options)
    assert refused.value.setting == setting


def test_ambiguous_boards_are_spread_evenly_and_rise():
    assert [recipe.solutions for recipe in recipes_for(6, "ambiguous", 7)] == [2, 2, 2, 3, 3, 4, 4]
    assert [recipe.solutions for recipe in recipes_for(6, "ambiguous", 2, 12)] == [2, 3]


def test_the_spread_keeps_within_each_supply():
    for count in range(1, 731, 9):
        shares = Counter(recipes_for(2, "ambiguous", count, 12))
        assert shares.total() == count
        assert all(share <= recipe.supply for recipe, share in shares.items())


def test_different_recipes_have_different_keys():
    options = [{}, {"shape": "heart"}, {"pins": "12"}, {"pins": "21"}, {"construct": "cp-sat"}]
    recipes = [
        recipes_for(6, level, 1, **each)[0] for each in options for level in ("basic", "hard")
    ]
    assert len({recipe.key for recipe in recipes}) == 10


def test_a_sample_has_the_shape_pins_and_answers_of_its_recipe():
    recipe = recipes_for(7, "ambiguous", 3, shape="frame", pins="2027")[-1]
    sample = sample_puzzle(recipe, 0)
    assert sample.board.shape == recipe.shape
    assert all(sample.board[cell] == face for cell, face in recipe.pins)
    assert len(sample.tilings) == 4
    assert sample == sample_puzzle(recipe, 0) != sample_puzzle(recipe, 1)


def test_planning_loads_no_solver():
    script = (
        "import sys; from apps.dominosa import lessons, recipe, samples;"
        "samples.sample_puzzle(recipe.recipes_for(6, 'hard', 9, shape='heart')[0], 0);"
        "lessons.lesson('group'); print({'numba', 'ortools'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"set()"
