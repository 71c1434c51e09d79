"""The ready-made pages that `[[pages]]` can add, each set in the theme of the book."""
