"""Thin views over `matches` and `coaching`."""
