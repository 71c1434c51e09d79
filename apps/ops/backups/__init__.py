"""A whole installation goes into one zip, and comes out on any database and storage."""
