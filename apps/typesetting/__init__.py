"""A `BookSpec` and its puzzles go in; the page plan, the interior and the cover come out."""
