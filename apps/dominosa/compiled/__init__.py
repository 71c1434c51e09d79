"""The seven rules and the repairing search, under Numba.

In: a board loaded into a position. Out: its level, a log of its solve, or a repaired board.
Everything here is integer arithmetic, so that a seed gives the same board on any machine.
"""
