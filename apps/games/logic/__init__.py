"""Domino Logic in a book: its section, its pages and their reader."""
