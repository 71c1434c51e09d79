"""The pages of books: the list, progress, spreads and downloads."""
