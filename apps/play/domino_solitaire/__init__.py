"""Domino Solitaire in the browser: games and matches to play, and their winning lines."""
