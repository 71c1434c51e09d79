"""The buttons on a book's page. Each calls one service and goes back."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from apps.accounts.access import signed_in
from apps.books.models import Book
from apps.books.services import deleting, drafts, runs
from apps.digits import typed_number
from apps.refusal import Refusal
from apps.studio.shelf.context import book_to_change


def _button(
    act: Callable[[HttpRequest, Book], str | None],
) -> Callable[[HttpRequest, int], HttpResponse]:
    """What `act` returns, or its refusal, is shown on the book's page."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, book_id: int) -> HttpResponse:
        book = book_to_change(request, book_id)
        try:
            if message := act(request, book):
                messages.success(request, message)
        except Refusal as refusal:
            messages.error(request, refusal.message)
        return redirect(book)

    return view


def _ids(request: HttpRequest, name: str) -> list[int]:
    return [pk for pk in map(typed_number, request.POST.getlist(name)) if pk is not None]


@_button
def cancel(request: HttpRequest, book: Book) -> None:
    runs.cancel_book(book, signed_in(request))


@_button
def resume(request: HttpRequest, book: Book) -> None:
    runs.resume_book(book, signed_in(request))


@_button
def replace(request: HttpRequest, book: Book) -> None:
    runs.replace_puzzles(book, _ids(request, "number"), signed_in(request))


@_button
def archive(request: HttpRequest, book: Book) -> str:
    drafts.archive_book(book, signed_in(request))
    return "Archived. Its files and puzzles are kept."


@_button
def restore(request: HttpRequest, book: Book) -> str:
    drafts.restore_book(book, signed_in(request))
    return "The book is back on the shelf."


@_button
def published(request: HttpRequest, book: Book) -> str:
    drafts.mark_published(book, "published" in request.POST, signed_in(request))
    if book.published_at:
        return "Marked as published. Its puzzles stay used even if you delete it."
    return "No longer marked as published."


@_button
def move(request: HttpRequest, book: Book) -> str:
    project = get_object_or_404(book.workspace.projects, pk__in=_ids(request, "project")[:1])
    drafts.move_book(book, project, signed_in(request))
    return f"Moved to {project}."


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, book_id: int) -> HttpResponse:
    book = book_to_change(request, book_id)
    if request.method != "POST":
        return render(request, "shelf/delete.html", {"book": book})
    deleting.delete_book(book, signed_in(request), published="published" in request.POST)
    messages.success(request, f"Deleted “{book}”.")
    return redirect("shelf:books", book.workspace_id)
