"""Preflight and read-back of a whole book, beside Ghostscript finding only where its ink is."""

import resource
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from apps.games.registry import GAMES
from apps.press.manuscripts import manuscript_of
from apps.press.planner import plan_book
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.proofing.preflight.interior import preflight
from apps.proofing.readback import check_interior
from apps.proofing.report import Report
from apps.typesetting.interior import render_interior
from benchmarks.machine import hardware, print_table


def cpu_seconds(check: Callable[[], Report]) -> float:
    start = time.process_time()
    if failures := check().failures:
        raise SystemExit(f"The book failed a check: {failures[0].message}")
    return time.process_time() - start


def ghostscript_seconds(pdf: bytes) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "interior.pdf")
        path.write_bytes(pdf)
        start = used()
        command = ["gs", "-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=bbox", "-r144", str(path)]
        subprocess.run(command, check=True, capture_output=True)
        return used() - start


def measure(faces: str, count: int) -> list[object]:
    section = {"size": 6, "difficulty": "extreme", "count": count, "faces": faces}
    spec = check_book({"title": "Benchmark", "seed": 1, "sections": [section]})
    plan, puzzles = plan_book(spec), make_puzzles(manuscript_of(spec))
    pdf = render_interior(plan, puzzles)
    alone = cpu_seconds(lambda: preflight(pdf, plan.format))
    both = cpu_seconds(lambda: check_interior(pdf, plan, puzzles, GAMES))
    peer = ghostscript_seconds(pdf)
    seconds = [f"{each:.2f}" for each in (alone, both, peer)]
    return [faces, plan.page_count, *seconds, f"{peer / alone:.1f}"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    count = parser.parse_args().count
    print(f"{count} Extreme size-6 puzzles, in CPU seconds. {hardware()}\n")
    print_table(
        ["Faces", "Pages", "Preflight", "With read-back", "Ghostscript", "Ghostscript / preflight"],
        (measure(faces, count) for faces in ("numbers", "images")),
    )


if __name__ == "__main__":
    main()
