"""The printer's side of a book.

In: a format and a page count, or a finished PDF. Out: measurements, prices and a report of checks.
"""
