"""Picks the clearest boards for the teaching pages: `python -m docs.scripts.choose_lessons`."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cache
from itertools import count, islice, pairwise
from random import Random

from apps.dominosa.board import Board, Difficulty, Placement, Tiling, tile_set
from apps.dominosa.explaining import steps_by
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.grading import examine
from apps.dominosa.lessons import LESSONS_FILE, TOPICS_OF, Lesson, Topic
from apps.dominosa.recipe import recipes_for
from apps.dominosa.rules import Rule
from docs.scripts import lesson_patterns as patterns
from docs.scripts.lesson_patterns import Panels, Position

Pattern = Callable[[Position], Iterator[Panels]]

CANDIDATES = 12
# By the size of a worked example: how many tiles open it, and the panels that follow its stall.
OPENING_TILES = {3: range(2, 5), 5: range(3, 8)}
CLOSING_PANELS = {3: ("moving_again", "finish"), 5: ("moving_again", "next", "finish")}
# A board from a commercial solving guide: ours to test with, not to print.
NOT_OURS = fingerprint(Board(((0, 1, 2, 0), (0, 2, 1, 1), (1, 0, 2, 2))))
# Each tactic's pattern, the size of its board, and how many tiles are drawn there already.
TACTICS: dict[Topic, tuple[Pattern, int, int]] = {
    Topic.ONLY_PLACE: (patterns.only_place, 2, 0),
    Topic.ROOM_FOR_DOMINO: (patterns.room_for_domino, 2, 0),
    Topic.SAME_EITHER_WAY: (patterns.same_either_way, 2, 0),
    Topic.ROOM_FOR_CELL: (patterns.room_for_cell, 2, 0),
    Topic.TWINS: (patterns.twins, 2, 0),
    Topic.PARITY: (patterns.parity, 2, 2),
    Topic.GROUP: (patterns.group, 3, 0),
    Topic.DOUBLE_INSIDE: (patterns.double_inside, 3, 0),
    Topic.DOUBLE_TOUCHES: (patterns.double_touches, 3, 0),
    Topic.CHAIN: (patterns.chain, 3, 2),
}


@cache
def layouts(size: int) -> list[Tiling]:
    (recipe,) = recipes_for(size, Difficulty.TRIVIAL, 1)
    puzzles = (recipe.make(seed=1, index=index) for index in range(60))
    return [puzzle.tilings[0] for puzzle in puzzles if puzzle]


def deals(size: int, drawn: int = 0) -> Iterator[Position]:
    """Random boards without end, each with some tiles of a tiling drawn."""
    random, tiles = Random(1), list(tile_set(size))
    for _ in count():
        tiling, grid = random.choice(layouts(size)), [[0] * (size + 2) for _ in range(size + 1)]
        random.shuffle(tiles)
        for placement, tile in zip(tiling, tiles, strict=True):
            for (row, column), face in zip(placement, random.sample(tile, 2), strict=True):
                grid[row][column] = face
        yield Position(Board(tuple(map(tuple, grid))), tuple(random.sample(tiling, drawn)))


def struck(rule: Rule, at: Position) -> set[Placement]:
    return {each for step in steps_by(rule, at.board, at.drawn) for each in step.strikes}


def tactic_lessons(topic: Topic) -> Iterator[Lesson]:
    pattern, size, drawn = TACTICS[topic]
    for at in deals(size, drawn):
        for panels in islice(pattern(at), 1):
            puzzle = examine(at.board)
            if puzzle.solutions == 1 and puzzle.fingerprint != NOT_OURS:
                yield Lesson(at.board, panels, puzzle.tilings)


def burden(shown: Lesson, rule: Rule) -> tuple[int, ...]:
    """No easier way to the same end, letters on one side, and few marks."""
    at, crosses = Position(shown.board, shown.panels[0].drawn), set(shown.panels[-1].crosses)
    easier = list(Rule)[1 : list(Rule).index(rule)]
    return (
        rule is not Rule.ONLY_PLACE and not crosses & struck(rule, at),
        any(crosses <= struck(other, at) for other in easier),
        sum(len(panel.old_crosses) for panel in shown.panels),
        any(row for panel in shown.panels for row, _ in panel.lettered),
        sum(len(panel.links + panel.crosses) for panel in shown.panels),
    )


def small_examples(solutions: int, steps: int) -> Iterator[Lesson]:
    """A picture for each tile, found by its place and by a cell's partner in turn."""
    for at in deals(2):
        panels = []
        for number in range(steps):
            places = [each for each in at.places.values() if len(each) == 1]
            cells = [cell for cell, pairs in at.pairs.items() if len(pairs) == 1 and cell[0] == 0]
            if number % 2 and cells and number < 5:
                fresh = at.pairs[cells[0]]
                panels.append(at.panel("one_partner", (cells[0],), shaded=(), fresh=fresh))
            elif places and (number % 2 == 0 or number == 5):
                fresh = places[0]
                sentence = "last_domino" if number == 5 else "one_place"
                panels.append(at.panel(sentence, tiles=at.tiles(fresh), fresh=fresh))
            else:
                break
            at = at.after(*fresh)
        if len(panels) == steps and not at.forced:
            puzzle, (first,) = examine(at.board), panels[0].tiles
            is_ours = puzzle.fingerprint != NOT_OURS
            if puzzle.solutions == solutions and first[0] == first[1] and is_ours:
                yield Lesson(at.board, tuple(panels), puzzle.tilings)


def forced_run(at: Position) -> tuple[Placement, ...]:
    start = len(at.drawn)
    while at.forced:
        at = at.after(at.forced[0])
    return at.drawn[start:]


def real_examples(size: int, level: Difficulty, pattern: Pattern) -> Iterator[Lesson]:
    """An opening, a stall that one use of the pattern ends, and forced tiles from there on."""
    (recipe,) = recipes_for(size, level, 1, pace="paced")
    for puzzle in filter(None, (recipe.make(seed=1, index=index) for index in count())):
        start = Position(puzzle.board)
        opening = forced_run(start)
        if len(opening) not in OPENING_TILES[size]:
            continue
        stall = start.after(*opening)
        for tactic in pattern(stall):
            at = Position(start.board, opening, tactic[-1].crosses)
            rest = forced_run(at)
            if len(opening + rest) < len(tile_set(size)):
                continue
            panels = [
                start.panel("opening", tiles=start.tiles(opening), fresh=opening),
                stall.panel("stall"),
                *tactic,
            ]
            closing = CLOSING_PANELS[size]
            cuts = [len(rest) * part // len(closing) for part in range(len(closing) + 1)]
            for sentence, (first, last) in zip(closing, pairwise(cuts), strict=True):
                fresh = rest[first:last]
                panels.append(at.panel(sentence, tiles=at.tiles(fresh), fresh=fresh))
                at = at.after(*fresh)
            yield Lesson(start.board, tuple(panels), puzzle.tilings)


def chosen() -> Iterator[tuple[Topic, Lesson]]:
    for rule, topics in TOPICS_OF.items():
        for topic in topics:
            found = islice(tactic_lessons(topic), CANDIDATES)
            yield topic, min(found, key=lambda shown: burden(shown, rule))
    yield Topic.FIRST_EXAMPLE, next(small_examples(solutions=1, steps=6))
    yield Topic.AMBIGUOUS_EXAMPLE, next(small_examples(solutions=2, steps=3))
    for topic, size, level, pattern in (
        (Topic.BASIC_EXAMPLE, 5, Difficulty.BASIC, patterns.room_for_domino),
        (Topic.HARD_EXAMPLE, 5, Difficulty.HARD, patterns.group),
        (Topic.SMALL_BASIC_EXAMPLE, 3, Difficulty.BASIC, patterns.room_for_domino),
        (Topic.SMALL_HARD_EXAMPLE, 3, Difficulty.HARD, patterns.group),
    ):
        yield topic, next(real_examples(size, level, pattern))


def as_line(topic: Topic, shown: Lesson) -> str:
    panels = [{k: v for k, v in asdict(panel).items() if v} for panel in shown.panels]
    record = {"topic": topic, "grid": shown.board.grid, "tilings": shown.tilings, "panels": panels}
    return json.dumps(record, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    LESSONS_FILE.write_text("".join(as_line(*each) for each in chosen()), encoding="utf-8")
