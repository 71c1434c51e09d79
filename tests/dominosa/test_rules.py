from itertools import product
from random import Random

import pytest

from apps.dominosa.counting import count_tilings
from apps.dominosa.explaining import explain, steps_by
from apps.dominosa.grading import apply_rules
from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule, rules_for
from tests.dominosa.drawing import dealt, made
from tests.dominosa.reader import Reader


def assorted_boards():
    for index in range(120):
        yield dealt(2 + index % 5, index)
    for index, shape in enumerate(["frame", "heart", "cross", "diamond"] * 4):
        yield dealt(6, index, shape)
    for size in (4, 5):
        yield from (puzzle.board for puzzle in made(size, "extreme", 30))


def test_no_rule_ever_strikes_a_placement_that_some_tiling_uses():
    random, reasons = Random(1), set()
    for board in assorted_boards():
        count = count_tilings(board, 10_000)
        assert count.complete
        used = {placement for tiling in count.tilings for placement in tiling}
        assert not used & {board.shape.placements[n] for n in apply_rules(board)[1]}

        laid = random.sample(random.choice(count.tilings), random.randrange(4))
        still_used = {p for tiling in count.tilings if set(laid) <= set(tiling) for p in tiling}
        for rule in Rule:
            for step in steps_by(rule, board, laid):
                assert not still_used & set(step.strikes), f"{board}\n{step}"
                reasons.add(step.reason)
    assert reasons == set(Reason)


@pytest.mark.parametrize("rule", [Rule.GROUP, Rule.GROUP_WITH_DOUBLE])
def test_matching_finds_the_same_smallest_group_as_trying_every_subset(rule):
    found = 0
    for puzzle, count in product(made(4, "extreme", 30) + made(5, "extreme", 30), range(4)):
        board = puzzle.board
        laid = puzzle.tilings[0][:count]
        reader = Reader(board, laid)
        for step in (*steps_by(rule, board, laid), None):
            # The harder rule leaves to the easier one what that can strike.
            if rule is Rule.GROUP or reader.smallest_group(Rule.GROUP) is None:
                assert reader.smallest_group(rule) == (step and len(step.cells))
                found += step is not None
            if step:
                reader.follow(step)
    assert found > 10


@pytest.mark.parametrize("level", ["trivial", "basic", "hard", "extreme"])
def test_a_solve_needs_its_own_level_and_no_higher(level):
    for puzzle in made(5, level, 30):
        rules = {step.rule for step in explain(puzzle.board)}
        assert rules <= set(rules_for(puzzle.difficulty))
        assert puzzle.difficulty in {rule.level for rule in rules}
