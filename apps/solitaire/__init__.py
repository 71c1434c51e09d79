"""Domino Solitaire, free of Django.

In: a variant and a seed, or a deal. Out: games that refuse illegal moves, winning lines or proofs
that there are none, graded challenges, and chains laid out on a table.
"""
