"""An edition's puzzle in the browser: a board to solve, or a deal to play."""

from collections.abc import Callable
from dataclasses import asdict

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from apps.accounts.access import signed_in, switch_workspace
from apps.books.models import Entry
from apps.books.services.lookups import get_edition
from apps.books.storage import section_faces
from apps.dominosa.board import tile_set
from apps.dominosa.phrases import name_cell, name_tile
from apps.dominosa.puzzle import Puzzle
from apps.figures.faces.style import FaceStyle
from apps.play import coaching, matches
from apps.play.coaching import Advice, Work
from apps.play.forms import WorkForm
from apps.play.scenes import face_pictures
from apps.play.views.solitaire import page_or_form
from apps.play.warming import is_warming
from apps.refusal import Refusal
from apps.solitaire.challenge import Challenge
from apps.solitaire.grading import PLAYS


def _entry(request: HttpRequest, edition_id: int, number: int) -> Entry:
    entries = get_edition(signed_in(request), edition_id).entries.select_related("puzzle")
    return get_object_or_404(entries, number=number)


@page_or_form
def puzzle(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    entry = _entry(request, edition_id, number)
    if request.method == "POST":
        try:
            return redirect("play:match", matches.play_printed(signed_in(request), entry).pk)
        except Refusal as refusal:
            messages.error(request, refusal.message)
    switch_workspace(request, entry.edition.book.workspace)
    printed, faces = entry.puzzle.load(), section_faces(entry.edition, entry.section)
    context = {"entry": entry, "has_next": entry.edition.entries.filter(number=number + 1).exists()}
    if isinstance(printed, Puzzle):
        return render(request, "play/board.html", context | _board(printed, faces))
    assert isinstance(printed, Challenge)
    under_way = matches.unfinished_matches(signed_in(request)).filter(entry=entry).exists()
    return render(
        request, "play/deal.html", context | _deal(printed, faces) | {"under_way": under_way}
    )


def _board(printed: Puzzle, faces: FaceStyle) -> dict[str, object]:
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
            "grid": board.grid,
            "placements": board.shape.placements,
            "solutions": printed.solutions,
        },
    }


def _deal(printed: Challenge, faces: FaceStyle) -> dict[str, object]:
    deal = printed.deal
    parts = {
        "Foundation": [deal.foundation],
        "Hand": deal.hand,
        "Boneyard, in order": deal.boneyard,
    }
    return {
        "challenge": printed,
        "plays": PLAYS,
        "face_pictures": face_pictures(faces, deal.rules.size),
        "parts": [
            (title, [(tile, name_tile(tile, faces.name)) for tile in tiles])
            for title, tiles in parts.items()
        ],
    }


@require_safe
def check(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    return _advise(request, _entry(request, edition_id, number), coaching.check)


@require_safe
def hint(request: HttpRequest, edition_id: int, number: int) -> HttpResponse:
    entry = _entry(request, edition_id, number)
    if is_warming():
        waiting = Advice("The solver is starting. Your hint will appear here.", "One moment")
        return JsonResponse(asdict(waiting), status=202)
    name_face = section_faces(entry.edition, entry.section).name
    return _advise(request, entry, lambda printed, work: coaching.hint(printed, work, name_face))


def _advise(
    request: HttpRequest, entry: Entry, coach: Callable[[Puzzle, Work], Advice]
) -> HttpResponse:
    printed = entry.puzzle.load()
    if not isinstance(printed, Puzzle):
        raise Http404
    form = WorkForm(request.GET, printed.board)
    if not form.is_valid():
        text = "Those marks are not on this board. Choose Start again to clear them."
        return JsonResponse(asdict(Advice(text)), status=400)
    return JsonResponse(asdict(coach(printed, form.work)))
