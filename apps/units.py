"""Lengths: pages are measured in inches, and PDF files in points."""

MM_PER_INCH = 25.4
INCH_PT = 72
MM_PT = INCH_PT / MM_PER_INCH
