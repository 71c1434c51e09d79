"""The book form: a draft's settings in, a form and its live preview out."""
