"""Make different, proved Domino Logic boards of one size and level."""

import json
from argparse import ArgumentParser, Namespace
from string import ascii_uppercase

from apps.cli.arguments import add_jobs, add_seed
from apps.cli.progress import progress_bar
from apps.dominosa.board import LEVELS, SIZES
from apps.dominosa.board_kind import Construct
from apps.dominosa.pace import Pace
from apps.dominosa.phrases import name_place
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.recipe import MAX_SOLUTIONS, recipes_for
from apps.dominosa.shapes import SHAPE_NAMES
from apps.press.pool import stream_puzzles
from apps.press.search import random_seed
from apps.refusal import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=int, default=6, help=f"the highest face, {SIZES[0]} to {SIZES[-1]} (6)")
    add("--difficulty", type=str.lower, default="basic", help=f"{', '.join(LEVELS)} (basic)")
    add("--count", type=int, default=1, help="how many boards (1)")
    add_seed(parser)
    add_jobs(parser)
    add("--json", action="store_true", help="print one JSON record a line")
    add(
        "--pace",
        type=str.lower,
        default=Pace.COLD.value,
        help="paced boards have an opening, and stalls spread through the solve (cold)",
    )
    add("--given", type=int, default=0, help="how many tiles of the first board are drawn in (0)")
    add("--given-last", type=int, help="and of the last; those between taper (as --given)")
    add(
        "--max-solutions",
        type=int,
        help=f"the most tilings of an Ambiguous board, up to {MAX_SOLUTIONS[-1]} (4)",
    )
    add(
        "--shape",
        default="rectangle",
        help=f"{', '.join(SHAPE_NAMES)}, or a mask such as .##./####/####/.##.",
    )
    add("--pins", default="", help="faces to fix in the top row, such as 2027")
    add("--letters", action="store_true", help="read pins and print boards in letters: A is 0")
    add(
        "--construct",
        choices=[way.value for way in Construct],
        default=Construct.AUTO.value,
        help="cp-sat lays every starting board with the model; auto shuffles a plain rectangle",
    )


def run(args: Namespace) -> int:
    seed = random_seed() if args.seed is None else args.seed
    try:
        recipes = recipes_for(
            args.size,
            args.difficulty,
            args.count,
            4 if args.max_solutions is None else args.max_solutions,
            args.shape,
            args.pins,
            args.letters,
            Construct(args.construct),
            args.pace,
            args.given,
            args.given_last,
        )
        if args.max_solutions is not None and recipes[0].solutions == 1:
            raise Refusal(
                f"A {recipes[0].difficulty.label} board has one solution. "
                "Leave this out, or add --difficulty ambiguous.",
                "max_solutions",
            )
        with progress_bar(f"Boards from seed {seed}", len(recipes)) as advance:
            for number, puzzle in enumerate(stream_puzzles(recipes, seed, args.jobs), 1):
                assert isinstance(puzzle, Puzzle)
                print(json.dumps(puzzle.to_record()) if args.json else _text(number, puzzle, args))
                advance()
    except Refusal as refusal:
        flag = "--" + (refusal.setting or "count").replace("_", "-")
        raise Refusal(refusal.message, flag) from None
    return 0


def _text(number: int, puzzle: Puzzle, args: Namespace) -> str:
    """The heading is a comment, so that `solve` can read the whole output."""
    board = puzzle.board
    solutions = "one solution" if puzzle.solutions == 1 else f"{puzzle.solutions} solutions"
    facts = f"{puzzle.label}, size {board.size}, {solutions}, effort {puzzle.effort}"
    heading = f"# Board {number}: {facts}"
    if puzzle.pace is Pace.PACED:
        heading += ", paced"
    if puzzle.given:
        heading += f"\n# Given: {'; '.join(map(name_place, puzzle.given))}"
    if not args.letters:
        return f"{heading}\n{board}\n"
    rows = (" ".join("." if f is None else ascii_uppercase[f] for f in row) for row in board.grid)
    return "\n".join([heading, *rows, ""])
