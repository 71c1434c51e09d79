"""Every word that a book prints: a key and its values go in, and a whole sentence comes out."""
