"""A book's settings in, its puzzles and checked files out. The workers and `build` both run this."""
