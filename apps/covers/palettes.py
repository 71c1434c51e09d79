"""The covers' color schemes. None is so vivid that a four-color press would dull it much."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from apps.book.cover import CoverSettings
from apps.figures.model import BLACK, WHITE, Color, channels, mix

PAPER = "#fdf6e7"
# The least contrast with the ground: for text, and for the large words that take the accent.
TEXT_CONTRAST, ACCENT_CONTRAST = 4.5, 3
# With a `dark` this far from paper, either it or white can be read on any color.
_DARK_CONTRAST = 11


@dataclass(frozen=True)
class Palette:
    """`ink` and `accent` are read on `ground`; `dark` and `vivid` are read on paper."""

    ground: Color
    ink: Color
    accent: Color
    dark: Color
    vivid: Color
    tiles: tuple[Color, ...]

    @property
    def on_paper(self) -> "Palette":
        return replace(self, ground=PAPER, ink=self.dark, accent=self.vivid)

    @property
    def is_dark(self) -> bool:
        return _luminance(self.ground) < 0.3

    def lettering_on(self, color: Color) -> Color:
        return max((WHITE, self.dark), key=lambda ink: contrast(ink, color))

    def shadow_on(self, color: Color) -> Color:
        if _luminance(color) < 0.3:
            return mix(color, BLACK, 0.36)
        return mix(color, mix(self.dark, self.vivid, 0.5), 0.22)


def _luminance(color: Color) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in channels(color))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """The ratio that accessibility rules use: 1 for none, 21 for black on white."""
    low, high = sorted((_luminance(one), _luminance(other)))
    return (high + 0.05) / (low + 0.05)


PALETTES = {
    "midnight": Palette(
        "#15294d", WHITE, "#ffc53d", "#15294d", "#d2432f", ("#ffc53d", "#d6432f", "#4cc3c0")
    ),
    "forest": Palette(
        "#14493a", WHITE, "#f2c65b", "#113a2f", "#b9501f", ("#f2c65b", "#cf5f2a", "#a5d19a")
    ),
    "crimson": Palette(
        "#a31f2c", WHITE, "#ffd479", "#33161c", "#b02330", ("#ffd479", "#2b2a3a", "#f4a79a")
    ),
    "plum": Palette(
        "#43215c", WHITE, "#ffb86b", "#351a49", "#bf2f72", ("#ffb86b", "#d4468a", "#84d6c4")
    ),
    "ocean": Palette(
        "#0b6a85", WHITE, "#ffe07a", "#0c3445", "#cf452f", ("#ffe07a", "#d2452f", "#9fe0dc")
    ),
    "charcoal": Palette(
        "#23262d", WHITE, "#ff9345", "#23262d", "#cc4a14", ("#ff9345", "#2f7f9e", "#e6d5ae")
    ),
    "sunshine": Palette(
        "#ffcf3f", "#1c2b52", "#b82a22", "#1c2b52", "#cf3a2c", ("#de4433", "#2572bd", "#1f8a5b")
    ),
    "sky": Palette(
        "#a9e0f2", "#16305c", "#b92a56", "#16305c", "#c9325f", ("#db3f6d", "#ffd04a", "#2a67b8")
    ),
}


def palette_of(cover: CoverSettings) -> Palette:
    """The named palette, or one built around the publisher's own colors."""
    named = PALETTES[cover.colors]
    if not (cover.background_color or cover.text_color or cover.accent_color):
        return named
    ground = cover.background_color or named.ground
    ink = cover.text_color or _first_legible(
        (named.ink, WHITE, named.dark, BLACK), ground, TEXT_CONTRAST
    )
    accent = cover.accent_color or _first_legible(
        (named.accent, named.vivid, ink), ground, ACCENT_CONTRAST
    )
    dark = legible(min(ground, ink, key=_luminance), PAPER, _DARK_CONTRAST)
    if contrast(accent, PAPER) >= ACCENT_CONTRAST:
        vivid, second = accent, mix(accent, dark, 0.45)
    else:
        # A pale accent turns muddy when it is darkened, so the ground's hue stands in for it.
        vivid = second = legible(_brightest(ground), PAPER, TEXT_CONTRAST)
    tint = mix(ground, ink, 0.55)
    # Tiles lie on white cards too, where a pale one would be lost.
    tiles = tuple(legible(color, WHITE, 1.4) for color in (accent, second, tint))
    return Palette(ground, ink, accent, dark, vivid, tiles)


def legible(color: Color, ground: Color, least: float) -> Color:
    """The nearest lighter or darker shade of `color` that has the `least` contrast on `ground`."""
    extreme = max((WHITE, BLACK), key=lambda each: contrast(each, ground))
    return _first_legible([mix(color, extreme, step / 50) for step in range(51)], ground, least)


def _brightest(color: Color) -> Color:
    """The same hue, as bright as it can be."""
    most = max(1, *channels(color))
    return "#" + bytes(255 * channel // most for channel in channels(color)).hex()


def _first_legible(colors: Sequence[Color], ground: Color, least: float) -> Color:
    return next((color for color in colors if contrast(color, ground) >= least), colors[-1])
