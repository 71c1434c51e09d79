"""A sheet's rows in, books that can be made out, or the first refusal by row and column."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from apps import limits
from apps.book.spec import BookSpec
from apps.digits import typed_number
from apps.press.assets import Assets
from apps.press.planning import plan_edition, settled
from apps.press.sheets.columns import SAME_PUZZLES_AS
from apps.press.sheets.reading import Row
from apps.refusal import Refusal
from apps.typesetting.manuscript import Manuscript

Load = Callable[[Row], tuple[BookSpec, Assets]]


@dataclass(frozen=True)
class Book:
    """Holds no plan and no pictures, so that a long sheet takes little memory."""

    row: Row
    title: str
    seed: int
    source: int  # The row whose puzzles it prints, which may be its own.

    def load(self, load: Load) -> tuple[BookSpec, Assets]:
        spec, assets = load(self.row)
        return settled(spec.model_copy(update={"seed": self.seed})), assets


@dataclass
class CheckedSheet:
    books: list[Book] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # The row that brings each of the publisher's own puzzles, by fingerprint.
    own_puzzles: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class _Facts:
    title: str
    seed: int
    recipes: bytes  # A digest: equal for books that ask for the same puzzles in the same order.
    store: str  # Empty if the printer lists the book in no store with rules of its own.
    binding: str
    identity: tuple[object, ...]  # Equal for the bindings of one book.


def check_sheet(rows: Sequence[Row], load: Load) -> CheckedSheet:
    sheet = CheckedSheet()
    sources = {row.number: _source(row, rows) for row in rows}
    facts: dict[int, _Facts] = {}
    isbns: dict[str, int] = {}
    wanted: Counter[str] = Counter()
    for row in rows:
        try:
            spec, assets = load(row)
            manuscript = plan_edition(settled(spec), assets).manuscript
            if spec.isbn and (first := isbns.setdefault(spec.isbn, row.number)) != row.number:
                raise Refusal(f"Row {first} has this ISBN too. Give each book its own.", "isbn")
            if sources[row.number] == row.number and not spec.allow_reuse:
                _claim_puzzles(row, manuscript, sheet.own_puzzles, wanted)
        except Refusal as refusal:
            raise row.placed(refusal) from None
        facts[row.number] = _facts(manuscript)
        if spec.allow_reuse and facts[row.number].store and len(rows) > 1:
            sheet.warnings.append(
                f"Row {row.number} allows reuse, so it may repeat other rows' puzzles. "
                f"{facts[row.number].store} forbids content that repeats across books."
            )

    seeds = _seeds([row for row in rows if sources[row.number] == row.number], facts)
    for row in rows:
        source, own = sources[row.number], facts[row.number]
        if own.recipes != facts[source].recipes:
            raise row.refusal(
                f"Row {source} asks for other puzzles. Give both rows the same counts, sizes, "
                "levels and pace in each section, or empty this cell.",
                SAME_PUZZLES_AS,
            )
        if "seed" in row.cells and seeds[source] != own.seed:
            sheet.warnings.append(
                f"Row {row.number} takes the seed {seeds[source]}, not {own.seed}: rows have the "
                f"same seed exactly when {SAME_PUZZLES_AS} joins them."
            )
        sharers = [n for n in range(1, row.number) if sources[n] == source]
        if other := next((n for n in sharers if _repeats(own, facts[n])), None):
            sheet.warnings.append(
                f"Row {row.number} has the same puzzles as row {other}, and is not just another "
                f"binding of that book. {own.store} may count that as repeated content."
            )
        sheet.books.append(Book(row, own.title, seeds[source], source))
    return sheet


def _source(row: Row, rows: Sequence[Row]) -> int:
    passed = {row.number}
    while text := row.cells.get(SAME_PUZZLES_AS):
        number = typed_number(text.lower().removeprefix("row").strip())
        if not number or number > len(rows):
            raise row.refusal(
                f"There is no row {text[:40]!r}. Count the books from 1 to {len(rows)}, without "
                "the header and empty rows.",
                SAME_PUZZLES_AS,
            )
        if number in passed:
            raise row.refusal(
                "This leads back to the same row. Name a row that makes its own puzzles, counting "
                "the books from 1, or empty this cell.",
                SAME_PUZZLES_AS,
            )
        passed.add(number)
        row = rows[number - 1]
    return row.number


def _claim_puzzles(
    row: Row, manuscript: Manuscript, own_puzzles: dict[str, int], wanted: Counter[str]
) -> None:
    """Refuse a row that could be filled only with other rows' puzzles."""
    for index, section in enumerate(manuscript.sections):
        for recipe in section.recipes:
            if recipe.imported:
                first = own_puzzles.setdefault(recipe.imported.fingerprint, row.number)
                if first != row.number:
                    raise Refusal(
                        f"Row {first} prints one of these boards too. Give this row others, or "
                        f"write {first} under {SAME_PUZZLES_AS}.",
                        f"sections.{index}.boards",
                    )
            elif recipe.supply is not None:
                wanted[recipe.key] += 1
                if wanted[recipe.key] > recipe.supply:
                    raise Refusal(
                        f"Only {recipe.supply:,} such puzzles exist, and the rows so far ask for "
                        f"more. Lower the counts, choose a larger size, or use {SAME_PUZZLES_AS}.",
                        f"sections.{index}.count",
                    )


def _facts(manuscript: Manuscript) -> _Facts:
    spec = manuscript.spec
    printer = spec.print_format.printer
    return _Facts(
        title=spec.title,
        seed=spec.seed or 0,
        recipes=hashlib.sha256("\n".join(r.key for r in manuscript.recipes).encode()).digest(),
        store=printer.name if printer.listing else "",
        binding=spec.print.target,
        identity=(spec.title, spec.subtitle, spec.volume, spec.language),
    )


def _seeds(rows: Sequence[Row], facts: dict[int, _Facts]) -> dict[int, int]:
    """Rows with one seed would be offered the same puzzles, so later ones take a free seed."""
    asked = {facts[row.number].seed for row in rows}
    given: dict[int, int] = {}
    for row in rows:
        seed = facts[row.number].seed
        if seed in given:
            while seed in given or seed in asked:
                seed = (seed + 1) % (limits.LARGEST_SEED + 1)
        given[seed] = row.number
    return {number: seed for seed, number in given.items()}


def _repeats(one: _Facts, other: _Facts) -> bool:
    is_rebinding = one.identity == other.identity and one.binding != other.binding
    return bool(one.store) and one.store == other.store and not is_rebinding
