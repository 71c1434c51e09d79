"""The pages that WeasyPrint sets. Pages that differ only in what is stamped share one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape

from apps.typesetting.figures.model import number
from apps.typesetting.fonts import Font, font_stack
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Panel, Words
from apps.typesetting.layout.text import Run, TypeStyle
from apps.typesetting.plan.model import Plan
from apps.typesetting.themes.theme import Palette
from apps.typesetting.weasy import TypesettingError, html_to_pdf

_ALIGN = {0: "left", 0.5: "center", 1: "right"}


@dataclass(frozen=True)
class Masters:
    """A PDF with a page, the size of the margins' inside, for each distinct page of a book."""

    pdf: bytes
    count: int
    index_of: Mapping[int, int]

    def check(self, page_count: int) -> None:
        if page_count != self.count:
            raise TypesettingError(f"{self.count} pages were planned and {page_count} were set.")


def set_masters(plan: Plan, numbers: Iterable[int] | None = None) -> Masters:
    """All of WeasyPrint's work on a book, or on some of its pages. It needs no puzzle."""
    distinct: dict[tuple[Palette, tuple[Mark, ...]], int] = {}
    index_of = {}
    for page in range(1, plan.page_count + 1) if numbers is None else numbers:
        if marks := tuple(mark for mark in plan.marks(page) if isinstance(mark, Words | Panel)):
            key = (plan.design.palette(plan.pages[page - 1].section), marks)
            index_of[page] = distinct.setdefault(key, len(distinct))
    if not distinct:
        return Masters(b"", 0, {})
    sections = "".join(_section(palette, marks) for palette, marks in distinct)
    html = f'<!DOCTYPE html><html lang="en"><body>{sections}</body></html>'
    return Masters(html_to_pdf(html, _css(plan.design), compress=False), len(distinct), index_of)


def _css(design: Design) -> str:
    size = f"{number(design.live.width_pt)}pt {number(design.live.height_pt)}pt"
    return f"@page {{ size: {size}; margin: 0 }}\n{design.theme.stylesheet}"


def _section(palette: Palette, marks: Iterable[Mark]) -> str:
    colors = f"--accent:{palette.accent};--soft:{palette.soft};--tint:{palette.tint}"
    elements = (_words(mark) if isinstance(mark, Words) else _panel(mark) for mark in marks)  # type: ignore[arg-type]
    return f'<section style="{colors}">{"".join(elements)}</section>'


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
