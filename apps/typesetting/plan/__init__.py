"""A `BookSpec` goes in; every page, margin and cross-reference comes out, or a refusal."""
