"""The yardstick for rendering: WeasyPrint sets every page whole, with a text element a cell."""

from collections.abc import Iterable, Sequence
from html import escape

from apps.book.puzzles import BookPuzzle
from apps.figures.model import Figure, Group, Item, Path, Text, Use, number
from apps.typesetting.layout.marks import Drawing, Mark, Panel, PuzzleDrawing, Reference, Words
from apps.typesetting.layout.text import Run
from apps.typesetting.plan.model import Plan
from apps.typesetting.rendering.markup import element, page_css, section
from apps.typesetting.weasy import html_to_pdf

_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def render_as_svg(plan: Plan, puzzles: Sequence[BookPuzzle], numbers: Iterable[int]) -> bytes:
    pages = (
        section(plan.design.palette(None), (_mark(mark, puzzles) for mark in plan.marks(page)))
        for page in numbers
    )
    return html_to_pdf("".join(pages), page_css(plan.design))


def _mark(mark: Mark, puzzles: Sequence[BookPuzzle]) -> str:
    match mark:
        case Words() | Panel():
            return element(mark)
        case Reference(box, style, text):
            return element(Words(box, style, ((Run(text),),)))
        case Drawing(box, draw):
            return _svg(draw(), box.left_pt, box.top_pt)
        case PuzzleDrawing(box, puzzle, draw_puzzle):
            return _svg(draw_puzzle(puzzles[puzzle - 1]), box.left_pt, box.top_pt)
    raise ValueError("A plan gives out no deferred mark.")


def _svg(figure: Figure, left_pt: float, top_pt: float) -> str:
    width, height = number(figure.width_pt), number(figure.height_pt)
    return (
        f'<svg style="left:{left_pt}pt;top:{top_pt}pt" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}">{_items(figure.items)}</svg>'
    )


def _items(items: Iterable[Item]) -> str:
    return "".join(map(_item, items))


def _item(item: Item) -> str:
    match item:
        case Group(items, _, matrix):
            return f'<g transform="matrix({" ".join(map(number, matrix))})">{_items(items)}</g>'
        case Use(figure, x, y):
            return _item(figure.at(x, y))
        case Text(x, y, text, font, size_pt, _, anchor):
            return (
                f'<text x="{number(x)}" y="{number(y)}" font-family="{font.family}" '
                f'font-weight="{font.weight}" font-size="{size_pt}" '
                f'text-anchor="{_ANCHORS[anchor]}">{escape(text)}</text>'
            )
        case Path(segments, fill, stroke, width_pt):
            steps = " ".join(kind + " ".join(map(number, at)) for kind, *at in segments)
            paint = f'fill="{fill or "none"}" stroke="{stroke or "none"}"'
            return f'<path d="{steps}" {paint} stroke-width="{width_pt}"/>' if steps else ""
    raise ValueError("The benchmark's book has number faces, and so no pictures.")
