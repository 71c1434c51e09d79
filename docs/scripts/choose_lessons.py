"""Picks the clearest small boards for the teaching pages.

Run `python -m docs.scripts.choose_lessons` after changing how the solver explains itself.
"""

import json
from collections.abc import Iterator
from itertools import combinations, islice, product

from apps.dominosa.board import LEVELS, Board, Difficulty, placements_as_lists
from apps.dominosa.explaining import explain, steps_by
from apps.dominosa.lessons import LESSONS_FILE, Lesson
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.reasons import Reason
from apps.dominosa.recipe import recipes_for
from apps.dominosa.rules import Rule
from apps.dominosa.steps import Step
from apps.dominosa.telling import Teller

Solve = tuple[Puzzle, tuple[Step, ...]]

CANDIDATES = 300
SIZE_THREE = (Difficulty.HARD, Difficulty.EXTREME)
# A board from a commercial solving guide: ours to test with, not to print.
NOT_OURS = Puzzle(Board(((0, 1, 2, 0), (0, 2, 1, 1), (1, 0, 2, 2))), Difficulty.TRIVIAL, (), 1)
PLAINEST_FORMS = {
    Rule.ONLY_PLACE: Reason.LONE_DOUBLE,
    Rule.STARVATION: Reason.STARVED_TILE,
    Rule.TWINS: Reason.TWIN_CELLS,
    Rule.PARITY: Reason.EVEN_SIDES,
    Rule.GROUP: Reason.TIGHT_GROUP,
    Rule.GROUP_WITH_DOUBLE: Reason.DOUBLE_INSIDE,
    Rule.CHAIN: Reason.CHAIN_REPEATS,
}


def solves(level: Difficulty) -> Iterator[Solve]:
    size = 3 if level in SIZE_THREE else 2
    (recipe,) = recipes_for(size, level, 1)
    for index in range(CANDIDATES):
        puzzle = recipe.make(seed=1, index=index)
        if puzzle and puzzle.fingerprint != NOT_OURS.fingerprint:
            yield puzzle, explain(puzzle.board)


def burden_of_example(solve: Solve) -> tuple[int, ...]:
    """Few strikes, then every way to place a tile, then short sentences."""
    steps = solve[1]
    strikes = sum(step.places is None for step in steps)
    return (
        strikes,
        -len({step.reason for step in steps}),
        sum(len(Teller.in_english().step(s)) for s in steps),
    )


def lessons(rule: Rule, puzzles: list[Puzzle]) -> Iterator[Lesson]:
    for puzzle, count in product(puzzles, range(4)):
        for laid in islice(combinations(puzzle.tilings[0], count), 40):
            for step in steps_by(rule, puzzle.board, laid)[:1]:
                # With fewer cells, these rules only restate Starvation.
                fewest = {Rule.PARITY: 4, Rule.GROUP: 2, Rule.GROUP_WITH_DOUBLE: 3}.get(rule, 0)
                if step.reason is PLAINEST_FORMS[rule] and len(step.cells) >= fewest:
                    yield Lesson(puzzle.board, laid, step)


def burden_of_lesson(shown: Lesson) -> tuple[int, ...]:
    """No easier way to the same strikes, a narrow argument, and few tiles in the way."""
    step, rules = shown.step, list(Rule)
    easier = rules[1 : rules.index(step.rule)]
    others = [other for rule in easier for other in steps_by(rule, shown.board, shown.laid)]
    needless = any(set(other.strikes) & set(step.strikes) for other in others)
    return (
        needless,
        len(step.cells),
        len(step.strikes) + len(others) // 4,
        len(step.options),
        len(shown.laid),
    )


def records() -> Iterator[dict[str, object]]:
    pools = {level: list(solves(level)) for level in LEVELS}
    for level, pool in pools.items():
        puzzle, steps = min(pool, key=burden_of_example)
        yield {
            "topic": level,
            "grid": puzzle.board.grid,
            "tilings": [placements_as_lists(tiling) for tiling in puzzle.tilings],
            "steps": [step.to_record() for step in steps],
        }
    small = pools[Difficulty.TRIVIAL] + pools[Difficulty.BASIC]
    for rule in Rule:
        pool = pools[Difficulty.HARD][:150] if rule.level in SIZE_THREE else small
        shown = min(lessons(rule, [puzzle for puzzle, _ in pool]), key=burden_of_lesson)
        laid = placements_as_lists(shown.laid)
        yield {
            "topic": rule,
            "grid": shown.board.grid,
            "laid": laid,
            "step": shown.step.to_record(),
        }


if __name__ == "__main__":
    lines = [json.dumps(record, separators=(",", ":")) + "\n" for record in records()]
    LESSONS_FILE.write_text("".join(lines), encoding="utf-8")
