"""What goes with the pictures: their index, as CSV and as JSON, and the terms of use."""

import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import StringIO

from apps.book.puzzles import BookPuzzle
from apps.book.spec import BookSpec
from apps.typesetting.pages.place import Place
from apps.typesetting.plan.model import Plan


@dataclass(frozen=True)
class Listed:
    """A puzzle and, for each format, its files: the puzzle's first and then its answers'."""

    place: Place
    puzzle: BookPuzzle
    files: dict[str, list[str]]


def index_files(plan: Plan, listed: Sequence[Listed], terms: str) -> Iterator[tuple[str, bytes]]:
    yield "index.csv", _csv(plan, listed)
    yield "index.json", _json(plan, listed)
    yield "terms-of-use.txt", _terms(plan.spec, terms or plan.design.wording.say("export_no_terms"))


def _facts(plan: Plan, entry: Listed) -> dict[str, str | int]:
    place, game = entry.place, plan.sections[entry.place.section].game
    record = entry.puzzle.to_record()
    return {
        "number": place.number,
        "section": game.heading,
        "game": game.name,
        "level": game.labels(place.index)[0],
        "size": game.set_size(place.index),
        "variant": record.get("variant", ""),
        "faces": plan.spec.sections[place.section].faces,
        "answers": game.answer_count(place.index),
        "page": place.page,
    }


def _csv(plan: Plan, listed: Sequence[Listed]) -> bytes:
    rows = []
    for entry in listed:
        row = _facts(plan, entry)
        for kind, (puzzle, *answers) in entry.files.items():
            row |= {f"puzzle_{kind}": puzzle, f"answer_{kind}": " ".join(answers)}
        rows.append({column: _inert(value) for column, value in row.items()})
    out = StringIO()
    writer = csv.DictWriter(out, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    # Without the byte-order mark, Excel garbles every accent.
    return out.getvalue().encode("utf-8-sig")


def _inert(value: str | int) -> str | int:
    """A spreadsheet would run a title that starts like a formula."""
    return f"'{value}" if str(value).startswith(("=", "+", "-", "@", "\t", "\r")) else value


def _json(plan: Plan, listed: Sequence[Listed]) -> bytes:
    puzzles = [
        plan.sections[entry.place.section].game.record(entry.puzzle)
        | {key: value for key, value in _facts(plan, entry).items() if value != ""}
        | {
            "puzzle_files": {kind: names[0] for kind, names in entry.files.items()},
            "answer_files": {kind: names[1:] for kind, names in entry.files.items()},
        }
        for entry in listed
    ]
    book = {"title": plan.spec.title, "author": plan.spec.author, "puzzles": puzzles}
    return json.dumps(book, ensure_ascii=False).encode() + b"\n"


def _terms(spec: BookSpec, terms: str) -> bytes:
    owner = " ".join(str(part) for part in ("©", spec.year, spec.author) if part)
    heading = f"{spec.title}\n{owner}" if spec.author else spec.title
    return f"{heading}\n\n{terms}\n".encode()
