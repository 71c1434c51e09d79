"""The themes: a stylesheet each, and its way of arranging title pages and openers."""
