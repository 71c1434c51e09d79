"""The screens that the play pages are tried on."""

from tests.browser.playing import phone, screen

__all__ = ["phone", "screen"]
