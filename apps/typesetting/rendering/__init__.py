"""The marks of planned pages go in; a PDF comes out."""
