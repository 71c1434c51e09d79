import json

import pytest

from apps.solitaire.challenge import Challenge
from apps.solitaire.game import replay
from apps.solitaire.grading import PLAYS, grade_for, random_wins
from apps.solitaire.recipe import Recipe, recipes_for
from apps.solitaire.variants import Grade, Variant


@pytest.mark.parametrize("variant", Variant)
def test_a_challenge_is_winnable_and_regrades_from_its_record_as_labeled(variant):
    made = [Recipe(variant, grade).make(7, 0) for grade in Grade]
    for grade, challenge in zip(Grade, made, strict=True):
        stored = Challenge.from_record(json.loads(json.dumps(challenge.to_record())))
        assert stored == challenge
        assert replay(stored.deal, stored.line).won
        assert random_wins(stored.deal) == stored.random_wins < PLAYS
        assert grade_for(variant, stored.random_wins) is stored.grade is grade
    assert made[0].effort < made[1].effort < made[2].effort


def test_a_candidate_depends_only_on_its_recipe_seed_and_index():
    recipe = Recipe(Variant.DRAW_FIVE, Grade.HARD)
    first, other_index, other_seed = recipe.make(1, 0), recipe.make(1, 1), recipe.make(2, 0)
    assert recipe.make(1, 0) == first
    assert len({first.fingerprint, other_index.fingerprint, other_seed.fingerprint}) == 3


@pytest.mark.parametrize(
    ("grade", "count", "initials"),
    [(None, 1, "e"), (None, 3, "emh"), (None, 8, "eeemmmhh"), (Grade.HARD, 2, "hh")],
)
def test_a_section_with_no_grade_rises_through_all_three(grade, count, initials):
    assert "".join(it.grade[0] for it in recipes_for(Variant.STANDARD, grade, count)) == initials
