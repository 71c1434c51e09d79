"""The printer's side of a book.

In: a format and a page count. Out: measurements, rules for the files, prices and an upload sheet.
Other packages ask a `PrintFormat`, and never name a printer.
"""
