"""Domino Solitaire: the cost of a deal beside `sgt-dominosa`, the choice of solver, and win rates.

python -m benchmarks.solitaire              the cost of a deal
python -m benchmarks.solitaire --solvers    the search beside CP-SAT
python -m benchmarks.solitaire --rates      the figures behind the browser's tips (a few minutes)
python -m benchmarks.solitaire --tips       the figures behind the printed tips (two minutes)
"""

import os
import resource
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from random import Random
from time import process_time

from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Deal, shuffled_deal
from apps.solitaire.grading import count_wins
from apps.solitaire.rates import (
    CHALLENGE_WAYS,
    HABITS,
    MEASURED_CHALLENGES,
    MEASURED_DEALS,
    challenge_deals,
    measure_challenge_win_percent,
    measure_win_percent,
)
from apps.solitaire.recipe import Recipe
from apps.solitaire.solver import Verdict, solve
from apps.solitaire.telling import way_name
from apps.solitaire.traps import first_trap
from apps.solitaire.variants import Grade, Grading, Variant
from apps.wording.catalog import english
from benchmarks.machine import hardware, print_table
from benchmarks.solitaire_model import solve_with_cp_sat

PEER_BOARDS = 60
CP_SAT_WORK = 3.0
# These take longer to solve, so only one deal in this many is.
FEWER_SOLVED = {Variant.BRANCHING: 4, Variant.DOUBLE_NINE: 40}


def peer_ms() -> float:
    """CPU time for three Extreme size-6 boards."""
    program = shutil.which("sgt-dominosa", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if program is None:
        sys.exit("This benchmark needs sgt-dominosa, from Debian's sgt-puzzles.")
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = [program, "--generate", str(PEER_BOARDS), "6de#1"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 3000 * (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before) / PEER_BOARDS


def random_deals(variant: Variant, count: int) -> list[Deal]:
    chance = Random(f"deals/{variant}")
    return [shuffled_deal(variant.rules, chance) for _ in range(count)]


def cost_rows(count: int, budget_ms: float) -> Iterator[list[str]]:
    for variant in Variant:
        deals, start = random_deals(variant, count), process_time()
        for deal in deals:
            if solve(deal).line:
                count_wins(deal, Grading.DOUBLES_FIRST)
        costs_ms = [1000 * (process_time() - start) / count]
        challenges: list[Challenge] = []
        for grade in Grade:
            start = process_time()
            recipe = Recipe(variant, grade, Grading.DOUBLES_FIRST)
            made = [it for index in range(count // 4 or 1) if (it := recipe.make(1, index))]
            costs_ms.append(1000 * (process_time() - start) / len(made))
            challenges += made
        start = process_time()
        for challenge in challenges:
            first_trap(challenge.deal, challenge.line)
        costs_ms.append(1000 * (process_time() - start) / len(challenges))
        yield [variant.label, *(f"{ms:.0f} ms ({ms / budget_ms:.2f})" for ms in costs_ms)]


def solver_rows(count: int) -> Iterator[list[object]]:
    for variant in Variant:
        deals = random_deals(variant, count // (4 if variant is Variant.DOUBLE_NINE else 1) or 1)
        start = process_time()
        ours = [solve(deal).verdict for deal in deals]
        middle = process_time()
        theirs = [solve_with_cp_sat(deal, CP_SAT_WORK)[0] for deal in deals]
        end = process_time()
        pairs = [set(pair) for pair in zip(ours, theirs, strict=True)]
        yield [
            variant.label,
            len(deals),
            f"{1000 * (middle - start) / len(deals):.1f}",
            f"{1000 * (end - middle) / len(deals):,.0f}",
            f"{ours.count(Verdict.UNDECIDED)} / {theirs.count(Verdict.UNDECIDED)}",
            pairs.count({Verdict.WINNABLE, Verdict.UNWINNABLE}),
        ]


def rate_rows(count: int) -> Iterator[list[str]]:
    for way in HABITS:
        yield [
            way.replace("_", " ").capitalize(),
            *(f"{measure_win_percent(it, way, count):.1f}%" for it in Variant),
        ]
    verdicts = []
    for variant in Variant:
        deals = random_deals(variant, count // FEWER_SOLVED.get(variant, 1) or 1)
        verdicts.append(Counter(solve(deal).verdict for deal in deals))
    for verdict in (Verdict.WINNABLE, Verdict.UNDECIDED):
        shares = (f"{100 * it[verdict] / it.total():.1f}%" for it in verdicts)
        yield [f"Boneyard known: {verdict}", *shares]


def tip_rows(count: int) -> Iterator[list[str]]:
    deals = [challenge_deals(variant, count) for variant in Variant]
    for way in CHALLENGE_WAYS:
        percents = (measure_challenge_win_percent(its, way) for its in deals)
        yield [way_name(way, english()), *(f"{percent:.1f}%" for percent in percents)]


def main() -> None:
    parser = ArgumentParser(description="Measure Domino Solitaire's solver and win rates.")
    parser.add_argument("--solvers", action="store_true", help="compare the search with CP-SAT")
    parser.add_argument("--rates", action="store_true", help="measure the win rates")
    parser.add_argument("--tips", action="store_true", help="measure the tips on challenges")
    parser.add_argument("--deals", type=int, help="deals for each variant")
    args = parser.parse_args()
    print(hardware(), end="\n\n")
    if args.rates:
        header = ["Wins", *(variant.label for variant in Variant)]
        print_table(header, rate_rows(args.deals or MEASURED_DEALS))
    elif args.tips:
        header = ["Wins", *(variant.label for variant in Variant)]
        print_table(header, tip_rows(args.deals or MEASURED_CHALLENGES))
    elif args.solvers:
        header = ["Variant", "Deals", "Search, ms", "CP-SAT, ms", "Undecided", "Disagreements"]
        print_table(header, solver_rows(args.deals or 12))
    else:
        budget_ms = peer_ms()
        print(f"Three Extreme size-6 boards cost sgt-dominosa {budget_ms:.0f} ms of CPU.")
        print("In brackets: our CPU time as a share of that.", end="\n\n")
        header = ["Variant", "Any deal, solved and graded", *(f"One {it} deal" for it in Grade)]
        print_table([*header, "One hint"], cost_rows(args.deals or 120, budget_ms))


if __name__ == "__main__":
    main()
