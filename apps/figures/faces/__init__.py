"""A face, 0 to 15, goes in; the mark that prints it and the word that names it come out."""
