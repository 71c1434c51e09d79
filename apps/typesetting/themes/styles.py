"""The themes' stylesheets."""

from pathlib import Path


def stylesheet_of(theme: str) -> str:
    files = ("base.css", f"{theme}.css")
    return "".join(Path(__file__).with_name(name).read_text("utf-8") for name in files)
