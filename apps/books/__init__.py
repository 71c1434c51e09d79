"""Books, the catalog of their puzzles, their editions, and the jobs that make them."""
