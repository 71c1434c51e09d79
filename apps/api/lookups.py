"""Objects by id, within the token's workspace. Even a site admin's token sees no other."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404
from ninja.errors import HttpError

from apps.api.auth import Call
from apps.books.models import Book, Edition, Export
from apps.projects.models import Project

Row = TypeVar("Row", bound=Model)


def books_of(request: Call) -> QuerySet[Book]:
    return request.auth.workspace.books.select_related("edition")


def find_book(request: Call, book_id: int) -> Book:
    return _find(books_of(request), book_id)


def find_project(request: Call, project_id: int) -> Project:
    return _find(request.auth.workspace.projects.all(), project_id)


def find_export(request: Call, export_id: int) -> Export:
    return _find(Export.objects.filter(edition__book__workspace=request.auth.workspace), export_id)


def find_edition(request: Call, book_id: int, number: int | None = None) -> Edition:
    """By default the latest that passed its checks; failing that, the one whose report says why."""
    book = find_book(request, book_id)
    if number is not None:
        edition = book.editions.filter(number=number).first()
        if edition is None:
            raise Http404(f"This book has no edition {number}.")
        return edition
    edition = book.edition or book.editions.order_by("-number").first()
    if edition is None:
        way_out = book.error or "Ask again when it is ready."
        raise HttpError(409, f"This book has no edition yet: its state is {book.state}. {way_out}")
    return edition


def _find(rows: QuerySet[Row], pk: int) -> Row:
    row = rows.filter(pk=pk).first()
    if row is None:
        raise Http404(f"This workspace has no {rows.model._meta.verbose_name} {pk}.")
    return row
