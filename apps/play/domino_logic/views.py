"""Domino Logic's pages: a board to solve, its checks and hints, and its steps and answers."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from apps.accounts.access import signed_in
from apps.books.models import Entry
from apps.books.storage import section_faces
from apps.dominosa.board import tile_set
from apps.dominosa.nudges import nudge, reveal
from apps.dominosa.phrases import name_cell, name_tile
from apps.dominosa.puzzle import KIND, Puzzle
from apps.dominosa.telling import Teller
from apps.figures.board import answer_figure
from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure
from apps.figures.svg import to_svg
from apps.figures.teaching import key_figures, teaching_figure
from apps.play.domino_logic import coaching
from apps.play.domino_logic.coaching import Advice, Work
from apps.play.domino_logic.forms import WorkForm
from apps.play.domino_logic.steps import marks_after, steps_of
from apps.play.pages import asked_place, entry_context, face_pictures, get_entry, kind_of
from apps.play.warming import is_warming

ANSWER_TEMPLATE = "play/_steps.html"
PLAY_LABEL = "Solve it yourself"

CELL_PT, LABEL_PT = 40, 11
KEY = {
    "laid": "Laid",
    "fresh": "Laid now",
    "shaded": "Look here",
    "options": "Possible",
    "struck": "Ruled out now",
    "struck_before": "Ruled out earlier, or its tile is used",
}


def play(request: HttpRequest, entry: Entry) -> HttpResponse:
    printed, faces = _read(entry)
    context = entry_context(entry) | _board(printed, faces, signed_in(request).pk)
    return render(request, "play/board.html", context)


def _read(entry: Entry) -> tuple[Puzzle, FaceStyle]:
    if kind_of(entry) != KIND:
        raise Http404("This is not a Domino Logic puzzle.")
    return Puzzle.from_record(entry.puzzle.record), section_faces(entry.edition, entry.section)


def _board(printed: Puzzle, faces: FaceStyle, player_id: int) -> dict[str, Any]:
    board = printed.board
    return {
        "puzzle": printed,
        "board": board,
        "face_pictures": face_pictures(faces, board.size),
        "face_note": faces.note(board.size),
        "cells": [
            (*cell, board[cell], f"{faces.name(board[cell])} at {name_cell(cell)}")
            for cell in board.cells
        ],
        "tiles": [(tile, name_tile(tile, faces.name)) for tile in tile_set(board.size)],
        "script_data": {
            "player": player_id,
            "grid": board.grid,
            "placements": board.shape.placements,
            "given": printed.given,
            "solutions": printed.solutions,
        },
    }


def answer(request: HttpRequest, entry: Entry) -> dict[str, Any]:
    """The board at one step, of which 0 is the bare board, or else one of its tilings."""
    printed, faces = _read(entry)
    board, warming = printed.board, is_warming()
    steps = () if warming else steps_of(board, printed.given)
    teller = Teller.in_english(faces.name)
    sentences = [teller.step(step) for step in steps]
    tiling = asked_place(request, "answer", range(len(printed.tilings) + 1), 0)
    at = 0 if tiling else asked_place(request, "step", range(len(steps) + 1), 0)
    # Back and Next walk through the steps, and then through the answers.
    stops = [f"step={number}" for number in range(len(steps) + 1)]
    stops += [f"answer={number}" for number in range(1, len(printed.tilings) + 1)]
    stop = len(steps) + tiling if tiling else at
    if tiling:
        figure = answer_figure(board, printed.tilings[tiling - 1], faces, CELL_PT, LABEL_PT)
        label = f"Answer {tiling} of puzzle {entry.number}"
    else:
        marks = asdict(marks_after(steps[:at], printed.given))
        figure = teaching_figure(board, faces, CELL_PT, LABEL_PT, **marks)
        label = f"Puzzle {entry.number} at step {at}"
    placed = [step for step in steps if step.places]
    return {
        "figure": _svg(figure, label),
        "key": [(_svg(it), KEY[mark]) for mark, it in key_figures(faces, CELL_PT).items()],
        "steps": [(step.rule, words) for step, words in zip(steps, sentences, strict=True)],
        "at": at,
        "tiling": tiling,
        "back": stops[stop - 1] if stop else "",
        "onward": stops[stop + 1] if stop + 1 < len(stops) else "",
        "sentence": sentences[at - 1] if at else "",
        "hints": [] if warming else _hints(entry, printed, teller),
        "warming": warming,
        "stops_short": not warming and len(printed.given) + len(placed) < len(printed.tilings[0]),
    }


def _hints(entry: Entry, printed: Puzzle, teller: Teller) -> list[str]:
    """As the book words them."""
    from apps.dominosa.hinting import with_hints

    if entry.edition.book_spec.answers.hint_style == "tile":
        return [teller.hint(printed.hint)] if printed.hint else []
    return [f"{nudge(teller, each)} ({reveal(teller, each)})" for each in with_hints(printed).hints]


def _svg(figure: Figure, label: str = "") -> SafeString:
    # The writer escapes the label, and draws all other text as outlines.
    return mark_safe(to_svg(figure, label))


@require_safe
def check(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    printed, _ = _read(get_entry(request, edition_id, number))
    return _advise(request, printed, coaching.check)


@require_safe
def hint(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    printed, faces = _read(get_entry(request, edition_id, number))
    if is_warming():
        waiting = Advice("The solver is starting. Your hint will appear here.", "One moment")
        return JsonResponse(asdict(waiting), status=202)
    return _advise(request, printed, lambda puzzle, work: coaching.hint(puzzle, work, faces.name))


def _advise(
    request: HttpRequest, printed: Puzzle, coach: Callable[[Puzzle, Work], Advice]
) -> HttpResponse:
    form = WorkForm(request.GET, printed)
    if not form.is_valid():
        text = "Those marks are not on this board. Choose Start again to clear them."
        return JsonResponse(asdict(Advice(text)), status=400)
    return JsonResponse(asdict(coach(printed, form.work)))


urlpatterns = [
    path("editions/<int:edition_id>/<int:number>/check/", check, name="check"),
    path("editions/<int:edition_id>/<int:number>/hint/", hint, name="hint"),
]
