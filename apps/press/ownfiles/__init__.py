"""The files that a book's settings name for its pages, logo and cover: found, cleaned, measured."""
