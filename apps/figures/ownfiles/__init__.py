"""A publisher's own PDFs and pictures, once cleaned: what they are, and how they are drawn."""
