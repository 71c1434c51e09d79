"""An edition's puzzles: their levels and efforts, and each one's solve."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from apps.accounts.access import signed_in, switch_workspace
from apps.books.models import Edition, Entry
from apps.books.services.lookups import get_edition
from apps.books.storage import section_faces
from apps.dominosa.board import Board
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.steps import Step
from apps.dominosa.telling import Teller
from apps.figures.svg import to_svg
from apps.figures.teaching import teaching_figure
from apps.play.warming import is_warming
from apps.studio.shelf.context import book_context, book_to_view, number_in, shown_edition
from apps.studio.shelf.curve import Curve, curve_of

CELL_PT, LABEL_PT = 40, 11


@dataclass(frozen=True)
class SectionView:
    heading: str
    entries: list[Entry]
    curve: Curve


@require_safe
def overview(request: HttpRequest, book_id: int) -> HttpResponse:
    book = book_to_view(request, book_id)
    if (edition := shown_edition(request, book)) is None:
        raise Http404("This book has no edition yet.")
    sections = []
    for _, grouped in groupby(edition.entries.select_related("puzzle"), lambda e: e.section):
        entries = list(grouped)
        curve = curve_of([entry.puzzle.effort for entry in entries])
        sections.append(SectionView(edition.heading_at(entries[0].page), entries, curve))
    context = book_context(book, edition, "puzzles") | {"sections": sections}
    return render(request, "shelf/puzzles.html", context)


@require_safe
def one(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    edition = get_edition(signed_in(request), edition_id)
    switch_workspace(request, edition.book.workspace)
    entry = get_object_or_404(edition.entries.select_related("puzzle"), number=number)
    puzzle = entry.puzzle.load()
    context = book_context(edition.book, edition, "puzzles") | {
        "entry": entry,
        "puzzle": puzzle,
        "is_last": number == edition.entries.count(),
        "can_replace": not edition.book_spec.sections[entry.section].has_own_puzzles,
    }
    if isinstance(puzzle, Puzzle):
        context |= _solve(request, edition, entry, puzzle)
    return render(request, "shelf/puzzle.html", context)


def _solve(request: HttpRequest, edition: Edition, entry: Entry, puzzle: Puzzle) -> dict[str, Any]:
    """The board as it stands at one step. Step 0 is the bare board."""
    faces, warming = section_faces(edition, entry.section), is_warming()
    steps = () if warming else _steps(puzzle.board)
    at = number_in(request, "step", 0, 0, len(steps))
    marks: dict[str, Any] = {"laid": [s.places for s in steps[: max(at - 1, 0)] if s.places]}
    if at:
        step = steps[at - 1]
        fresh = [step.places] if step.places else []
        marks |= {"shaded": step.cells, "struck": step.strikes, "fresh": fresh}
        marks["options"] = [option for option in step.options if option not in fresh]
    figure = teaching_figure(puzzle.board, faces, CELL_PT, LABEL_PT, **marks)
    placed = sum(bool(step.places) for step in steps)
    teller = Teller.in_english(faces.name)
    return {
        # The writer escapes the label, and draws all other text as outlines.
        "figure": mark_safe(to_svg(figure, f"Puzzle {entry.number} at step {at}")),
        "steps": [(step.rule, teller.step(step)) for step in steps],
        "at": at,
        "sentence": teller.step(steps[at - 1]) if at else "",
        "hint": teller.hint(puzzle.hint) if puzzle.hint else "",
        "warming": warming,
        "stops_short": not warming and placed < len(puzzle.tilings[0]),
    }


@lru_cache(maxsize=64)
def _steps(board: Board) -> tuple[Step, ...]:
    from apps.dominosa.explaining import explain

    return explain(board)
