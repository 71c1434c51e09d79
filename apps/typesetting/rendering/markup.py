"""Words and panels as HTML, for the theme's stylesheet to dress."""

from collections.abc import Iterable
from html import escape

from apps.figures.fonts import Font, font_stack
from apps.figures.model import number
from apps.typesetting.layout.design import Design, Palette
from apps.typesetting.layout.marks import Panel, Words
from apps.typesetting.layout.text import Run, TypeStyle

_ALIGN = {0: "left", 0.5: "center", 1: "right"}


def page_css(design: Design) -> str:
    """The page is only what lies inside the margins, so one master serves both sides."""
    size = f"{number(design.live.width_pt)}pt {number(design.live.height_pt)}pt"
    return f"@page {{ size: {size}; margin: 0 }}\n{design.theme.stylesheet}"


def section(palette: Palette, elements: Iterable[str]) -> str:
    """One page."""
    colors = f"--accent:{palette.accent};--soft:{palette.soft};--tint:{palette.tint}"
    return f'<section style="{colors}">{"".join(elements)}</section>'


def element(mark: Words | Panel) -> str:
    return _words(mark) if isinstance(mark, Words) else _panel(mark)


def _panel(panel: Panel) -> str:
    box = panel.box
    lengths = _lengths(left=box.left_pt, top=box.top_pt, width=box.width_pt, height=box.height_pt)
    return f'<div class="{panel.role}" style="{lengths}"></div>'


def _words(words: Words) -> str:
    """The plan's own type and line ends, so that what is set is what was measured."""
    box, style = words.box, words.style
    # CSS centers a font's ascent and descent in the line, where the plan centers its capitals.
    css_baseline_pt = (style.line_pt + (style.font.ascent - style.font.descent) * style.size_pt) / 2
    top_pt = box.top_pt + style.baseline_pt - css_baseline_pt
    rules = (
        _lengths(left=box.left_pt, top=top_pt, width=box.width_pt + 0.02),
        f"font:{_emphasis(style.font)} {number(style.size_pt)}pt/{style.leading} "
        + font_stack(style.font.family),
        f"text-align:{_ALIGN[style.align]}",
    )
    text = "\n".join("".join(_run(run, style) for run in line) for line in words.lines)
    return f'<p class="{style.role}" style="{escape(";".join(rules))}">{text}</p>'


def _run(run: Run, style: TypeStyle) -> str:
    if (font := style.font_of(run)) == style.font:
        return escape(run.text)
    slant, weight = _emphasis(font).split()
    return f'<span style="font-style:{slant};font-weight:{weight}">{escape(run.text)}</span>'


def _emphasis(font: Font) -> str:
    return f"{'italic' if font.italic else 'normal'} {font.weight}"


def _lengths(**lengths_pt: float) -> str:
    return ";".join(f"{name}:{number(length)}pt" for name, length in lengths_pt.items())
