"""A book's settings in, its puzzles and checked files out. Workers and `build` both run this."""
