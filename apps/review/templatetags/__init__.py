"""Template tags through which other apps’ pages show a review."""
