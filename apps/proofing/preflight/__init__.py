"""Checks a finished PDF against its printer's rules, trusting nothing about how it was made.

In: a PDF and its format. Out: a report in which each finding gives its pages and the fix.
"""
