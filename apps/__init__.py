"""Dominopress, one package for each stage of the way a book travels."""
