"""Deal Domino Solitaire challenges that are proved winnable."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from textwrap import fill

from apps import limits
from apps.cli.arguments import add_jobs, add_seed, whole_number
from apps.cli.progress import progress_bar
from apps.press.pool import stream_puzzles
from apps.press.search import random_seed
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Move
from apps.solitaire.grading import PLAYS
from apps.solitaire.recipe import recipes_for
from apps.solitaire.variants import Grade, Grading, Variant


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        type=str.lower,
        choices=[variant.value for variant in Variant],
        default=Variant.STANDARD.value,
        help="the rules that the deals follow (default: standard)",
    )
    parser.add_argument(
        "--count",
        type=whole_number(1, limits.PUZZLES_PER_COMMAND),
        default=1,
        help="how many different deals (default: 1)",
    )
    parser.add_argument(
        "--grade",
        type=str.lower,
        choices=[grade.value for grade in Grade],
        help="how forgiving they are (default: a third of each, rising)",
    )
    parser.add_argument(
        "--grading",
        type=str.lower,
        choices=[grading.value for grading in Grading],
        default=Grading.DOUBLES_FIRST.value,
        help="the play that grades them (default: doubles-first)",
    )
    add_seed(parser)
    add_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON record a line")


def run(args: Namespace) -> int:
    seed = random_seed() if args.seed is None else args.seed
    grade = Grade(args.grade) if args.grade else None
    recipes = recipes_for(Variant(args.variant), grade, args.count, Grading(args.grading))
    with progress_bar(f"Deals from seed {seed}", args.count) as advance:
        for number, challenge in enumerate(stream_puzzles(recipes, seed, args.jobs), start=1):
            assert isinstance(challenge, Challenge)
            print(json.dumps(challenge.to_record()) if args.json else _text(number, challenge))
            advance()
    return 0


def _text(number: int, challenge: Challenge) -> str:
    deal = challenge.deal
    return "\n".join(
        [
            f"Deal {number}: {challenge.variant.label}, {challenge.label} "
            f"({challenge.random_wins:,} of {PLAYS:,} {challenge.grading} plays win)",
            _row("Foundation", [deal.foundation]),
            _row("Hand", deal.hand),
            _row("Boneyard", deal.boneyard),
            _row("Winning line", challenge.line),
            "",
        ]
    )


def _row(name: str, tiles: Iterable[Move]) -> str:
    return fill(
        " ".join(f"{first}-{second}" for first, second in tiles),
        width=80,
        initial_indent=f"  {name:<14}",
        subsequent_indent=" " * 16,
        break_on_hyphens=False,
    )
