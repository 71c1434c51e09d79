"""Where the tiles of a line lie, for the printed answer and the browser alike.

In: a foundation and a line. Out: a place for each tile, doubles crosswise, none on top of another.
"""
