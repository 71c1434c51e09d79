"""Words fitted to the room that a cover has for them."""

from dataclasses import dataclass, replace
from unicodedata import combining, normalize

from apps.figures.model import Color, Item, Text
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import TypeStyle, balance, plain, widest_word_pt, wrap

# Stacked accents, as in Vietnamese, need more room between lines than a title is given.
ACCENTED_LEADING = 1.22


@dataclass(frozen=True)
class Block:
    style: TypeStyle
    lines: tuple[str, ...]

    @property
    def height_pt(self) -> float:
        return len(self.lines) * self.style.line_pt

    @property
    def width_pt(self) -> float:
        return max((self.style.width_pt(line) for line in self.lines), default=0)

    def draw(self, box: Box, top_pt: float, color: Color, last: Color = "") -> tuple[Item, ...]:
        """`last` colors the last line of several."""
        style = self.style
        return tuple(
            Text(
                box.left_pt + style.align * box.width_pt,
                top_pt + index * style.line_pt + style.baseline_pt,
                line,
                style.font,
                style.size_pt,
                last if last and 0 < index == len(self.lines) - 1 else color,
                style.align,
                style.tracking_em,
            )
            for index, line in enumerate(self.lines)
        )


def opened(style: TypeStyle, text: str) -> TypeStyle:
    """With room between the lines for the text's accents, if it has any."""
    if any(map(combining, normalize("NFD", text))):
        return replace(style, leading=max(style.leading, ACCENTED_LEADING))
    return style


def paragraph(text: str, style: TypeStyle, width_pt: float) -> Block:
    return Block(style, tuple(map(plain, wrap(text, style, width_pt))))


def fitted_tightly(
    text: str,
    style: TypeStyle,
    width_pt: float,
    height_pt: float,
    least_pt: float,
    fewest_lines: int,
) -> Block:
    """As `fitted`, but a line is saved where that costs little in size."""
    block = fitted(text, style, width_pt, height_pt, least_pt)
    smaller = replace(block.style, size_pt=max(least_pt, 0.82 * block.style.size_pt))
    lines = len(wrap(text, smaller, width_pt))
    while len(block.lines) > max(fewest_lines, lines):
        smaller = replace(block.style, size_pt=0.98 * block.style.size_pt)
        block = fitted(text, smaller, width_pt, height_pt, least_pt)
    return block


def fitted(
    text: str, style: TypeStyle, width_pt: float, height_pt: float, least_pt: float
) -> Block:
    """Balanced lines, as large as fit up to the style's size. At `least_pt` they may run deeper."""
    style = opened(style, text)
    widest_pt = widest_word_pt(text, style)
    size_pt = style.size_pt * min(1, 0.999 * width_pt / widest_pt) if widest_pt else 0
    while True:
        sized = replace(style, size_pt=max(least_pt, size_pt))
        if size_pt <= least_pt or paragraph(text, sized, width_pt).height_pt <= height_pt:
            return Block(sized, tuple(map(plain, balance(text, sized, width_pt))))
        size_pt *= 0.96
