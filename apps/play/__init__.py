"""Solving Domino Logic and playing Domino Solitaire in the browser.

In: an edition's puzzle or a fresh deal, and a player's moves. Out: checked moves, hints and scores.
"""
