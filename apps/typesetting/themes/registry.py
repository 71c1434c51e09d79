"""Every theme, by its name in the book file."""

from apps.typesetting.themes.classic import CLASSIC
from apps.typesetting.themes.modern import MODERN
from apps.typesetting.themes.playful import PLAYFUL

THEMES = {"classic": CLASSIC, "modern": MODERN, "playful": PLAYFUL}
