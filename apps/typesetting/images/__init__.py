"""A plan and its puzzles go in; a zip of single puzzles and answers, indexed, comes out."""
