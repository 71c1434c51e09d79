"""Domino Logic. In: a recipe and a seed, or someone's board. Out: a proved, graded puzzle."""
