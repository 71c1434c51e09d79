"""Our generator beside Simon Tatham's, and how it scales.

Run as `python -m benchmarks.engine`. The peer is Debian's sgt-puzzles. Our time is for finished
puzzles: the CP-SAT proof, the effort, the hint and the check for repeats are all in it.
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from apps.dominosa.board import LEVELS, Difficulty
from apps.dominosa.recipe import recipes_for
from apps.press.pool import stream_puzzles
from benchmarks.machine import hardware, print_table

MANAGE = Path(__file__).parents[1] / "manage.py"


@dataclass(frozen=True)
class Race:
    size: int
    level: Difficulty
    floor: float  # the least multiple of the peer's speed that will do
    peer_boards: int
    our_boards: int


RACES = (
    Race(6, Difficulty.TRIVIAL, 0.5, 500, 1000),
    Race(6, Difficulty.BASIC, 1, 300, 1000),
    Race(6, Difficulty.HARD, 5, 60, 300),
    Race(6, Difficulty.EXTREME, 8, 25, 150),
    Race(9, Difficulty.TRIVIAL, 1, 150, 500),
    Race(9, Difficulty.BASIC, 1, 100, 500),
    Race(9, Difficulty.HARD, 75, 8, 150),
    Race(9, Difficulty.EXTREME, 150, 3, 80),
)


@dataclass(frozen=True)
class Usage:
    cpu_s: float
    peak_mb: float


def usage_of(command: Sequence[object], **environment: str) -> Usage:
    """Runs a command under a small parent, since a child's peak memory starts from its parent's."""
    meter = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    metered = [sys.executable, "-S", "-c", meter, *map(str, command)]
    done = subprocess.run(metered, env=os.environ | environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    cpu_s, peak = map(float, done.stdout.split())
    return Usage(cpu_s, peak / (2**20 if sys.platform == "darwin" else 2**10))


def generate(size: int, level: str, count: int, pace: str = "cold", **environment: str) -> Usage:
    flags = ["--size", size, "--difficulty", level, "--count", count, "--seed", 1, "--jobs", 1]
    return usage_of(
        [sys.executable, MANAGE, "generate", *flags, "--pace", pace, "--json"], **environment
    )


def find_peer() -> str:
    peer = shutil.which("sgt-dominosa", path=f"{os.environ.get('PATH', '')}:/usr/games")
    return peer or sys.exit("Install the peer first: apt install sgt-puzzles")


def peer_ms(peer: str, race: Race, scale: int) -> float:
    """CPU time a board, less the time that the program takes to start."""
    count = race.peer_boards * scale
    idle = usage_of([peer, "--generate", 1, "2dt#1"])
    busy = usage_of([peer, "--generate", count, f"{race.size}d{race.level[0]}#1"])
    return 1000 * (busy.cpu_s - idle.cpu_s) / count


def seconds(clock: Callable[[], float], size: int, level: str, count: int, jobs: int = 1) -> float:
    recipes = recipes_for(size, level, count)
    start = clock()
    deque(stream_puzzles(recipes, seed=1, jobs=jobs), maxlen=0)
    return clock() - start


def our_ms(size: int, level: str, count: int) -> float:
    return 1000 * seconds(time.process_time, size, level, count) / count


def speed(peer: str, scale: int) -> None:
    theirs = {}

    def races() -> Iterator[list[object]]:
        for race in RACES:
            peers = theirs[race.size, race.level] = peer_ms(peer, race, scale)
            ours = our_ms(race.size, race.level, race.our_boards * scale)
            verdict = "met" if peers / ours >= race.floor else "MISSED"
            figures = [f"{peers:,.1f}", f"{ours:.2f}", f"{peers / ours:,.1f}", race.floor]
            yield [race.size, race.level.label, *figures, verdict]

    print_table(["Size", "Level", "Peer, ms", "Ours, ms", "Multiple", "Floor", ""], races())
    ceiling = theirs[9, Difficulty.HARD]
    print(f"CPU ms a board, and as a share of the peer's size-9 Hard board ({ceiling:,.0f} ms):\n")
    costs = {size: [our_ms(size, level, 20 * scale) for level in LEVELS] for size in (12, 15)}
    print_table(
        ["Size", *(level.label for level in LEVELS)],
        ([size, *(f"{ms:.1f} ({ms / ceiling:.1%})" for ms in row)] for size, row in costs.items()),
    )


def workers(scale: int) -> None:
    def row(size: int, level: Difficulty, count: int) -> list[object]:
        # By the clock, one pair of runs is at the mercy of whatever else the host is doing.
        pairs = [
            [seconds(time.perf_counter, size, level, count, jobs) for jobs in (1, 2)]
            for _ in range(7)
        ]
        ratios = sorted(one / two for one, two in pairs)
        figures = (statistics.median(ratios), ratios[0], ratios[-1])
        return [f"{count:,} size-{size} {level.label}", *(f"{each:.2f}" for each in figures)]

    jobs = ((6, Difficulty.BASIC, 3000 * scale), (9, Difficulty.HARD, 600 * scale))
    header = ["Boards", "Two workers against one, median of 7", "Least", "Most"]
    print_table(header, (row(*job) for job in jobs))


def growth() -> None:
    with TemporaryDirectory() as empty:
        cold = generate(6, "basic", 1, XDG_CACHE_HOME=empty, HOME=empty)
    start, thousand, many = (generate(6, "basic", count) for count in (1, 1_000, 10_000))
    runs = {
        "1 board, compiling the rules first": cold,
        "1 board": start,
        "1,000 size-6 Basic": thousand,
        "10,000 size-6 Basic": many,
        "20 size-15 Extreme": generate(15, "extreme", 20),
    }
    print_table(
        ["`generate --jobs 1`", "CPU s", "Peak MB"],
        ([name, f"{used.cpu_s:.2f}", f"{used.peak_mb:.0f}"] for name, used in runs.items()),
    )
    ratio = (many.cpu_s - start.cpu_s) / (thousand.cpu_s - start.cpu_s)
    print(f"Start-up aside, 10,000 boards take {ratio:.1f} times as long as 1,000.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["speed", "workers", "growth"])
    parser.add_argument("--scale", type=int, default=1, help="multiplies the boards that are timed")
    args = parser.parse_args()
    print(hardware(), end="\n\n")
    our_ms(3, "basic", 1)
    if args.only in (None, "speed"):
        speed(find_peer(), args.scale)
    if args.only in (None, "workers"):
        workers(args.scale)
    if args.only in (None, "growth"):
        growth()


if __name__ == "__main__":
    main()
