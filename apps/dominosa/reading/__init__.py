"""Boards as people keep them.

In: the bytes or text of a file. Out: boards, or a refusal that names the line and the cause.
The text becomes rows (`rows`, `records`), rows become grids (`grouping`), and grids boards.
"""
