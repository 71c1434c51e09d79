"""Domino Logic in the browser: a board to solve, with checks, hints, steps and answers."""
