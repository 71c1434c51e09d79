"""The publisher's own text, as blocks. Raw HTML stays text, and nothing is fetched."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from markdown_it.tree import SyntaxTreeNode

from apps.figures.ownfiles.model import NO_FILES, OwnFiles
from apps.figures.ownfiles.pictures import picture_figure, sharp_size
from apps.figures.pictures.pack import Picture
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.text import LINE_BREAK, Line, Run, plain
from apps.typesetting.prose.blocks import (
    Block,
    Divider,
    Heading,
    Illustration,
    Paragraph,
    Piece,
    Sketch,
)
from apps.typesetting.prose.dialect import parser_for
from apps.typesetting.prose.tables import Table

DEEPEST_INDENT = 3
_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1.0}


@dataclass(frozen=True)
class OwnPicture:
    """As large as it prints sharp, within the column."""

    picture: Picture

    def pieces(self, design: Design, room: Box) -> Sequence[Piece]:
        def sketch(width_pt: float, height_pt: float) -> Sketch:
            size = sharp_size(self.picture, width_pt, height_pt)
            return Sketch(*size, partial(picture_figure, self.picture, *size, design.color))

        return Illustration(sketch, share=0.7, least_share=0.75).pieces(design, room)


def read_markdown(text: str, files: OwnFiles = NO_FILES, language: str = "en") -> tuple[Block, ...]:
    """A picture that `files` lacks is printed as its name, as it is in editions made without it."""
    return tuple(_blocks(_tree(text, language).children, Paragraph(""), files))


def picture_names(text: str) -> list[str]:
    if "![" not in text:
        return []
    return [str(node.attrs["src"]) for node in _tree(text, "en").walk() if node.type == "image"]


@lru_cache(maxsize=64)
def _tree(text: str, language: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(parser_for(language).parse(text))


def _blocks(nodes: Sequence[SyntaxTreeNode], shape: Paragraph, files: OwnFiles) -> Iterator[Block]:
    """`shape` carries the indent that these nodes are at, and the marker for the first."""
    deeper = min(shape.depth + 1, DEEPEST_INDENT)
    for node in nodes:
        if shape.marker and node.type not in ("paragraph", "fence"):
            yield shape
            shape = replace(shape, marker="")
        match node.type:
            case "heading":
                if words := plain(_line(node, files)):
                    yield Heading(words)
                yield from _pictures(node, files)
            case "paragraph":
                yield from _paragraph(node, shape, files)
            case "fence":
                yield replace(shape, text=(Run(node.content.expandtabs(4).rstrip()),))
            case "blockquote":
                yield from _blocks(node.children, replace(shape, depth=deeper, quoted=True), files)
            case "bullet_list" if not shape.depth and (dashed := _lone_dash(node)):
                yield replace(shape, text=(Run("- "), *_line(dashed, files)))
                yield from _pictures(node, files)
            case "bullet_list" | "ordered_list":
                for item, marker in zip(node.children, _markers(node), strict=True):
                    listed = replace(shape, depth=deeper, marker=marker)
                    yield from _blocks(item.children, listed, files) if item.children else [listed]
            case "table":
                yield _table(node, files)
                yield from _pictures(node, files)
            case "hr":
                yield Divider()
        shape = replace(shape, marker="")


def _lone_dash(bullets: SyntaxTreeNode) -> SyntaxTreeNode | None:
    """One line after a dash is no list: it signs or attributes what is above it."""
    inside = [node for item in bullets.children for node in item.children]
    is_alone = len(bullets.children) == 1 and [node.type for node in inside] == ["paragraph"]
    return inside[0] if is_alone and bullets.markup == "-" else None


def _markers(listed: SyntaxTreeNode) -> list[str]:
    """Numbers are as typed, unless all are the same, which in Markdown means "count for me"."""
    if listed.type == "bullet_list":
        return ["•"] * len(listed.children)
    numbers = [int(item.info) for item in listed.children]
    if len(set(numbers)) == 1:
        numbers = [numbers[0] + index for index in range(len(numbers))]
    return [f"{number}{listed.markup}" for number in numbers]


def _paragraph(node: SyntaxTreeNode, shape: Paragraph, files: OwnFiles) -> Iterator[Block]:
    """A picture stands between the words before it and those after it."""
    words: list[Run] = []
    for part in [*_parts(node, Run(""), files), None]:
        if isinstance(part, Run):
            if words or part.text != LINE_BREAK:
                words.append(part)
            continue
        while words and not words[-1].text.strip():
            words.pop()
        if words or shape.marker:
            yield replace(shape, text=tuple(words))
        if part:
            yield part
        words, shape = [], replace(shape, marker="")


def _table(node: SyntaxTreeNode, files: OwnFiles) -> Table:
    head, *body = (row.children for part in node.children for row in part.children)
    bold = tuple(tuple(replace(run, bold=True) for run in _line(cell, files)) for cell in head)
    return Table(
        (bold, *(tuple(_line(cell, files) for cell in row) for row in body)),
        tuple(_ALIGNS.get(str(cell.attrs.get("style")), 0) for cell in head),
    )


def _line(node: SyntaxTreeNode, files: OwnFiles) -> Line:
    return tuple(part for part in _parts(node, Run(""), files) if isinstance(part, Run))


def _pictures(node: SyntaxTreeNode, files: OwnFiles) -> list[OwnPicture]:
    """Those in a heading or a table, which are set under it."""
    return [part for part in _parts(node, Run(""), files) if isinstance(part, OwnPicture)]


def _parts(parent: SyntaxTreeNode, emphasis: Run, files: OwnFiles) -> Iterator[Run | OwnPicture]:
    for node in parent.children:
        match node.type:
            case "softbreak" | "hardbreak":
                yield Run(LINE_BREAK)
            case "strong":
                yield from _parts(node, replace(emphasis, bold=True), files)
            case "em":
                yield from _parts(node, replace(emphasis, italic=True), files)
            case "image" if isinstance(picture := files.get(str(node.attrs["src"])), Picture):
                yield OwnPicture(picture)
            case "link" | "image":
                yield from _parts(node, emphasis, files)
                # Paper cannot be clicked, so the address is printed.
                address = str(node.attrs.get("href") or node.attrs.get("src") or "")
                if address and not address.endswith(plain(_line(node, files)) or "\0"):
                    yield Run(f" ({address.removeprefix('mailto:')})")
            case _ if node.children:
                yield from _parts(node, emphasis, files)
            case _ if node.token and node.content:
                yield replace(emphasis, text=node.content.replace("\t", " "))
