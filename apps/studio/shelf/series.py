"""Batches of volumes, and reissues."""

from collections.abc import Callable, Mapping

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from apps.accounts.access import Permission, require, signed_in, switch_workspace
from apps.books.models import Batch, Book
from apps.books.services import runs, series, sharing
from apps.books.services.lookups import get_batch
from apps.refusal import Refusal
from apps.studio.shelf.context import book_to_change
from apps.studio.shelf.forms import ReissueForm, SeriesForm, ShareForm

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def new_series(request: HttpRequest, book_id: int) -> HttpResponse:
    book = book_to_change(request, book_id)
    form = SeriesForm(request.POST if request.method == "POST" else None, book)
    if form.is_valid():
        try:
            return redirect(series.start_batch(book, user=signed_in(request), **form.cleaned_data))
        except Refusal as refusal:
            form.refuse(refusal)
    return render(request, "shelf/series.html", {"book": book, "form": form})


@form_page
def share(request: HttpRequest, book_id: int) -> HttpResponse:
    book = book_to_change(request, book_id)
    differences = sharing.differences(book.edition) if book.edition else []
    form = ShareForm(request.POST if request.method == "POST" else None, differences)
    if book.edition and form.is_valid():
        shared = sharing.share_settings(
            book.edition, form.cleaned_data["paths"], signed_in(request)
        )
        for volume, refusal in shared.refused:
            messages.error(request, f"“{volume}” stays as it was. {refusal.sentence}")
        return redirect("shelf:batch", book.batch_id)
    context = {"book": book, "form": form, "differences": differences}
    return render(request, "shelf/share.html", context)


@require_safe
def batch(request: HttpRequest, batch_id: int) -> HttpResponse:
    shown = get_batch(signed_in(request), batch_id)
    switch_workspace(request, shown.workspace)
    volumes = shown.books.order_by("volume", "pk")
    books = list(volumes.prefetch_related("edition__book__workspace", "edition__review"))
    is_working = any(book.is_working for book in books)
    is_made = not is_working and all(book.edition for book in books)
    context = {
        "batch": shown,
        "books": books,
        "done": sum(book.done for book in books),
        "total": sum(book.total for book in books),
        "ready": sum(book.state == "ready" for book in books),
        "is_working": is_working,
        "is_halted": any(book.is_halted for book in books),
        "is_made": is_made,
        "is_released": is_made and all(b.edition and b.edition.is_released for b in books),
    }
    return render(request, "shelf/batch.html", context)


@require_POST
def cancel(request: HttpRequest, batch_id: int) -> HttpResponse:
    shown = _batch_to_change(request, batch_id)
    for book in shown.books.all():
        runs.cancel_book(book, signed_in(request))
    return redirect(shown)


@require_POST
def resume(request: HttpRequest, batch_id: int) -> HttpResponse:
    shown = _batch_to_change(request, batch_id)
    for book in shown.books.order_by("volume"):
        try:
            if book.is_halted:
                runs.resume_book(book, signed_in(request))
        except Refusal as refusal:
            messages.error(request, f"{book}: {refusal.sentence}")
    return redirect(shown)


@form_page
def reissue(request: HttpRequest, book_id: int) -> HttpResponse:
    book, user = book_to_change(request, book_id), signed_in(request)
    return _reissue(request, book, book, lambda changes: series.reissue_book(book, changes, user))


@form_page
def reissue_series(request: HttpRequest, batch_id: int) -> HttpResponse:
    shown, user = _batch_to_change(request, batch_id), signed_in(request)
    first = shown.books.earliest("volume")
    return _reissue(
        request, shown, first, lambda changes: series.reissue_batch(shown, changes, user)
    )


def _reissue(
    request: HttpRequest,
    source: Book | Batch,
    model: Book,
    start: Callable[[Mapping[str, object]], Book | Batch],
) -> HttpResponse:
    if model.edition is None:
        messages.error(request, "There is no finished edition to reissue yet.")
        return redirect(source)
    data = request.POST if request.method == "POST" else None
    form = ReissueForm(data, model.edition.book_spec.print)
    if form.is_valid():
        try:
            return redirect(start(form.changes))
        except Refusal as refusal:
            form.refuse(refusal)
    return render(request, "shelf/reissue.html", {"source": source, "form": form})


def _batch_to_change(request: HttpRequest, batch_id: int) -> Batch:
    shown = get_batch(signed_in(request), batch_id)
    switch_workspace(request, shown.workspace)
    require(signed_in(request), shown.workspace, Permission.PUBLISH)
    return shown
