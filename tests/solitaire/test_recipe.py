import json
from random import Random

import pytest

from apps.solitaire.challenge import Challenge
from apps.solitaire.game import Game, replay
from apps.solitaire.grading import PLAYS, WINS, count_wins, grade_of
from apps.solitaire.recipe import Recipe, recipes_for
from apps.solitaire.variants import Grade, Grading, Variant


@pytest.mark.parametrize("grading", Grading)
@pytest.mark.parametrize("variant", Variant)
def test_a_challenge_is_winnable_and_regrades_from_its_record_as_labeled(variant, grading):
    made = [Recipe(variant, grade, grading).make(7, 0) for grade in Grade]
    for grade, challenge in zip(Grade, made, strict=True):
        stored = Challenge.from_record(json.loads(json.dumps(challenge.to_record())))
        assert stored == challenge
        assert replay(stored.deal, stored.line).won
        assert count_wins(stored.deal, grading) == stored.random_wins <= 0.9 * PLAYS
        assert grade_of(stored.deal, variant, grading) is stored.grade is grade
    assert made[0].effort < made[1].effort < made[2].effort


def test_a_candidate_depends_only_on_its_recipe_seed_and_index():
    recipe = Recipe(Variant.DRAW_FIVE, Grade.HARD, Grading.DOUBLES_FIRST)
    first, other_index, other_seed = recipe.make(1, 0), recipe.make(1, 1), recipe.make(2, 0)
    assert recipe.make(1, 0) == first
    assert len({first.fingerprint, other_index.fingerprint, other_seed.fingerprint}) == 3


@pytest.mark.parametrize(
    ("grade", "count", "initials"),
    [(None, 1, "e"), (None, 3, "emh"), (None, 8, "eeemmmhh"), (Grade.HARD, 2, "hh")],
)
def test_a_section_with_no_grade_rises_through_all_three(grade, count, initials):
    recipes = recipes_for(Variant.STANDARD, grade, count, Grading.DOUBLES_FIRST)
    assert "".join(it.grade[0] for it in recipes) == initials


def test_a_record_that_does_not_say_how_it_was_graded_was_graded_by_random_play():
    challenge = Recipe(Variant.STANDARD, Grade.MEDIUM, Grading.RANDOM).make(3, 0)
    record = challenge.to_record()
    assert record.pop("grading") == "random"
    assert Challenge.from_record(record) == challenge


@pytest.mark.parametrize("variant", Variant)
def test_the_gaps_between_grades_are_many_times_the_error_of_a_replay(variant):
    easy, medium, hard = WINS[Grading.DOUBLES_FIRST][variant].values()
    too_easy = range(900, PLAYS)
    for lower, higher in ((hard, medium), (medium, easy), (easy, too_easy)):
        errors = [(wins * (PLAYS - wins) / PLAYS) ** 0.5 for wins in (lower[-1], higher[0])]
        assert higher[0] - lower[-1] > 3 * sum(errors)


def won_by_a_reader(deal, chance):
    game = Game.start(deal).draw_to_fit()
    while not game.over:
        doubles = [move for move in game.moves if move[0] == move[1]]
        game = game.lay(chance.choice(doubles or game.moves)).draw_to_fit()
    return game.won


@pytest.mark.parametrize(
    ("variant", "count"),
    [(Variant.STANDARD, 2), *(pytest.param(it, 5, marks=pytest.mark.slow) for it in Variant)],
)
def test_a_reader_who_lays_doubles_first_finds_the_grades_apart(variant, count):
    chance, plays = Random(99), 300

    def shares(grade):
        recipe = Recipe(variant, grade, Grading.DOUBLES_FIRST)
        deals = [recipe.make(4, index).deal for index in range(count)]
        return [sum(won_by_a_reader(deal, chance) for _ in range(plays)) / plays for deal in deals]

    easy, medium, hard = map(shares, Grade)
    assert max(hard) < min(medium)
    assert max(medium) < min(easy)
    assert max(easy) <= 0.9
