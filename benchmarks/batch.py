"""`batch` on one sheet, beside a separate `build` for each of its rows.

python -m benchmarks.batch [--volumes 3] [--puzzles 100] [--languages en de] [--no-builds]
"""

import csv
import json
import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from apps.book.base import choices_of
from apps.book.spec import BookSpec
from apps.limits import MB
from benchmarks.machine import hardware, print_table

MANAGE = Path(__file__).parents[1] / "manage.py"
LANGUAGE = BookSpec.model_fields["language"]
TARGETS = ("kdp-paperback", "digital")


def measure(command: str, file: Path) -> tuple[float, float]:
    """Seconds by the clock, and the megabytes of the largest process."""
    arguments = [sys.executable, str(MANAGE), command, str(file), "--out", f"{file}.out"]
    start = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed.")
    unit_bytes = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss * unit_bytes / MB


def write_books(folder: Path, volumes: int, languages: list[str], puzzles: int) -> list[Path]:
    """The editions of one volume share its puzzles, as they do in `build` by their seed."""
    books: list[Path] = []
    with (folder / "sheet.csv").open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["from", "same_puzzles_as"])
        for volume in range(1, volumes + 1):
            first = len(books) + 1
            for language, target in product(languages, TARGETS):
                settings = {
                    "format": 2,
                    "title": "Domino Logic",
                    "volume": volume,
                    "seed": volume,
                    "language": language,
                    "print": {"target": target},
                    "sections": [{"size": 6, "difficulty": "basic", "count": puzzles}],
                }
                books.append(folder / f"{len(books) + 1}.json")
                books[-1].write_text(json.dumps(settings))
                sheet.writerow([books[-1].name, first if len(books) > first else ""])
    return books


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--volumes", type=int, default=3)
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--languages", nargs="+", default=choices_of(LANGUAGE.annotation))
    parser.add_argument("--no-builds", action="store_true", help="measure only the sheet")
    args = parser.parse_args()
    with TemporaryDirectory() as name:
        books = write_books(Path(name), args.volumes, args.languages, args.puzzles)
        measure("build", books[0])  # The first run on a machine compiles the rules.
        results = {"One batch": measure("batch", Path(name) / "sheet.csv")}
        if not args.no_builds:
            times, sizes = zip(*(measure("build", book) for book in books), strict=True)
            results["Separate builds"] = sum(times), max(sizes)
    print(f"{hardware()}\n")
    print_table(
        [f"{len(books)} books of {args.puzzles} puzzles", "Seconds", "A book", "Largest process"],
        [
            [label, f"{seconds:.1f}", f"{seconds / len(books):.2f}", f"{size_mb:.0f} MB"]
            for label, (seconds, size_mb) in results.items()
        ],
    )


if __name__ == "__main__":
    main()
