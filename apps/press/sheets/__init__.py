"""A sheet with one book a row: read, checked as a whole, and given its puzzles."""
