"""One folder for each game: its section of a book file, its pages and their reader."""
