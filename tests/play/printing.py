"""Editions to play from."""

from tests.books.making import finish, leaflet, started_book


def printed_entry(workspace, user, **section):
    """The first puzzle of a real digital book with this one section."""
    book = finish(started_book(workspace, user, **leaflet({"count": 1} | section)))
    return book.edition.entries.get(number=1)
