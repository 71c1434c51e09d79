"""Domino Solitaire in a book: its section, its pages and their reader."""
