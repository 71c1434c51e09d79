"""A page plan and its puzzles go in; the wrap-around cover and its guide come out."""
