"""An installation goes in, and findings with their remedies come out. Nothing is repaired."""
