"""Boards and tiles go in; figures come out, and are written as PDF or SVG from one model."""
