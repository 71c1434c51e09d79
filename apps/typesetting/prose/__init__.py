"""Chapters of headings, paragraphs and figures go in; pages of marks come out."""
