"""Paced boards beside Simon Tatham's unpaced ones, and how their effort climbs.

Run as `python -m benchmarks.paced`. Our time is for finished puzzles: the CP-SAT proof, the effort,
the hints and the check for repeats are all in it.
"""

import statistics
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import cache
from tempfile import TemporaryDirectory

from apps.dominosa.board import GRADED_LEVELS, Difficulty
from apps.dominosa.pace import PACED_LEVELS, Pace
from apps.dominosa.recipe import recipes_for
from apps.press.pool import stream_puzzles
from benchmarks.engine import Race, find_peer, generate, peer_ms
from benchmarks.machine import hardware, print_table

RACES = (
    Race(6, Difficulty.BASIC, 0, 300, 200),
    Race(6, Difficulty.HARD, 0.5, 100, 200),
    Race(6, Difficulty.EXTREME, 0.5, 50, 100),
    Race(9, Difficulty.BASIC, 0, 100, 50),
    Race(9, Difficulty.HARD, 5, 10, 50),
    Race(9, Difficulty.EXTREME, 10, 10, 50),
)
BOARDS = {(race.size, race.level): race.our_boards for race in RACES}
OTHER_BOARDS = 12


@cache
def section(size: int, level: Difficulty) -> tuple[float, list[float]]:
    """CPU ms a board, and each board's effort."""
    recipes = recipes_for(size, level, BOARDS.get((size, level), OTHER_BOARDS), pace=Pace.PACED)
    recipes[0].prepare()
    start = time.process_time()
    efforts = [puzzle.effort for puzzle in stream_puzzles(recipes, seed=1, jobs=1)]
    return 1000 * (time.process_time() - start) / len(recipes), efforts


def speed() -> None:
    peer = find_peer()

    def races() -> Iterator[list[object]]:
        for race in RACES:
            peers, ours = peer_ms(peer, race, 1), section(race.size, race.level)[0]
            verdict = "met" if peers / ours >= race.floor else "MISSED"
            target = f"{race.floor}, {verdict}" if race.floor else "none"
            figures = [f"{peers:,.1f}", f"{ours:.1f}", f"{peers / ours:,.1f}", target]
            yield [race.size, race.level.label, *figures]

    print_table(["Size", "Level", "Peer, ms", "Paced, ms", "Multiple", "Floor"], races())
    print_table(
        ["Size", *(f"{level.label}, ms" for level in PACED_LEVELS)],
        ([size, *(f"{section(size, each)[0]:.0f}" for each in PACED_LEVELS)] for size in (12, 15)),
    )


def climb() -> None:
    def spread(size: int, level: Difficulty) -> str:
        efforts = section(size, level)[1]
        return f"{min(efforts):.0f}, {statistics.median(efforts):.0f}, {max(efforts):.0f}"

    print("The least, median and most effort:\n")
    print_table(
        ["Size", *(level.label for level in GRADED_LEVELS)],
        ([size, *(spread(size, level) for level in GRADED_LEVELS)] for size in (4, 6, 9, 12, 15)),
    )


def growth() -> None:
    with TemporaryDirectory() as empty:
        first = generate(6, "hard", 1, Pace.PACED, XDG_CACHE_HOME=empty, HOME=empty)
    runs = {"1, compiling first": first}
    runs |= {f"{count:,}": generate(6, "hard", count, Pace.PACED) for count in (1, 100, 1_000)}
    print_table(
        ["Paced size-6 Hard boards", "CPU s", "Peak MB"],
        ([name, f"{used.cpu_s:.1f}", f"{used.peak_mb:.0f}"] for name, used in runs.items()),
    )


def main() -> None:
    parts = {"speed": speed, "climb": climb, "growth": growth}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    args = parser.parse_args()
    print(hardware(), end="\n\n")
    for name, part in parts.items():
        if args.only in (None, name):
            part()


if __name__ == "__main__":
    main()
