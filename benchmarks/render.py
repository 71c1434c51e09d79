"""Rendering an interior, beside the same pages drawn as per-cell SVG in WeasyPrint.

Each case runs in a fresh process and is charged for its imports. The boards are unproved samples,
which cost the same to draw. The SVG case sets a share of the pages and is scaled up, unless --full.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from multiprocessing import get_context

from apps.book.spec import BookSpec
from apps.press.rules import check_book
from benchmarks.machine import hardware, print_table

PUZZLES, THICK_PUZZLES = 200, 726
SVG_EVERY = 5
MB = 1024 * 1024


@dataclass(frozen=True)
class Run:
    pages: int
    import_s: float
    render_s: float
    peak_mb: float
    file_mb: float
    digest: str

    @property
    def cpu_s(self) -> float:
        return self.import_s + self.render_s


def _book(count: int) -> BookSpec:
    section = {"count": count, "tile_stack": "below"}
    return check_book(
        {"title": "Benchmark", "year": 2026, "print": {"trim": "8x10"}, "sections": [section]}
    )


def _measure(count: int, svg_every: int | None) -> Run:
    start_s = time.process_time()
    from apps.press.planner import plan_book
    from apps.typesetting.interior import render_interior
    from apps.typesetting.weasy import load_weasyprint
    from benchmarks.render_svg import render_as_svg

    load_weasyprint()
    import_s = time.process_time() - start_s
    plan = plan_book(_book(count))
    plan_s = time.process_time() - start_s - import_s
    puzzles = [plan.sample(place.number) for place in plan.places]
    numbers = range(1, plan.page_count + 1, svg_every or 1)
    start_s = time.process_time()
    pdf = render_as_svg(plan, puzzles, numbers) if svg_every else render_interior(plan, puzzles)
    scale = plan.page_count / len(numbers)
    render_s = plan_s + scale * (time.process_time() - start_s)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_mb = peak / (MB if sys.platform == "darwin" else 1024)
    digest = sha256(pdf).hexdigest()
    return Run(plan.page_count, import_s, render_s, peak_mb, scale * len(pdf) / MB, digest)


def _fresh(count: int, svg_every: int | None = None) -> Run:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measure, count, svg_every).result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="set every page of the SVG case")
    every = 1 if parser.parse_args().full else SVG_EVERY
    print(hardware(), end="\n\n")
    ours, again, thick = _fresh(PUZZLES), _fresh(PUZZLES), _fresh(THICK_PUZZLES)
    svg = _fresh(PUZZLES, every)
    sampled = "" if every == 1 else f", from every {every}th page"
    cases = (
        (f"{PUZZLES} puzzles", ours, f"{ours.peak_mb:.0f}"),
        (f"{THICK_PUZZLES} puzzles", thick, f"{thick.peak_mb:.0f}"),
        (f"{PUZZLES} as per-cell SVG{sampled}", svg, "" if sampled else f"{svg.peak_mb:.0f}"),
    )
    print_table(
        ("Book", "Pages", "CPU s", "Of which imports", "Peak MB", "File MB"),
        (
            (name, run.pages, f"{run.cpu_s:.2f}", f"{run.import_s:.2f}", peak, f"{run.file_mb:.2f}")
            for name, run, peak in cases
        ),
    )
    targets = (
        ("CPU, as a share of per-cell SVG's", ours.cpu_s / svg.cpu_s, 0.1),
        ("Peak MB", ours.peak_mb, 300),
        ("File MB", ours.file_mb, 1),
        (
            f"CPU a page without imports, {thick.pages} pages against {ours.pages}",
            (thick.render_s / thick.pages) / (ours.render_s / ours.pages),
            1.3,
        ),
        ("Distinct files from two runs", len({ours.digest, again.digest}), 1),
    )
    print_table(
        ("Measure", "Result", "At most", "Met"),
        ((name, f"{got:.3g}", most, "yes" if got <= most else "NO") for name, got, most in targets),
    )
    return int(any(got > most for _, got, most in targets))


if __name__ == "__main__":
    sys.exit(main())
