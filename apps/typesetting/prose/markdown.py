"""The publisher's own Markdown, as blocks. Raw HTML stays text, and nothing is fetched."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from apps.typesetting.layout.text import LINE_BREAK, Run, plain
from apps.typesetting.prose.blocks import Block, Divider, Heading, Paragraph

DEEPEST_INDENT = 3
# Tabs and typographers' spaces, which the fonts lack. A no-break space is kept.
_ODD_SPACES = re.compile(r"[^\S\n\u00a0]")


@cache
def _parser(curl_quotes: bool) -> MarkdownIt:
    options = {"html": False, "typographer": curl_quotes, "maxNesting": 100}
    # An entity could spell a character that was never checked against the fonts.
    return MarkdownIt("commonmark", options).enable("smartquotes").disable("entity")


@lru_cache(maxsize=32)
def read_markdown(text: str, keep_lines: bool = False) -> tuple[Block, ...]:
    """With `keep_lines` every line end counts, as in a dedication or a list of titles."""
    tokens = _parser("<" not in text).parse(_ODD_SPACES.sub(" ", text.expandtabs(4)))
    soft_break = LINE_BREAK if keep_lines else " "
    return tuple(_blocks(SyntaxTreeNode(tokens).children, Paragraph(""), soft_break))


def _blocks(nodes: Sequence[SyntaxTreeNode], shape: Paragraph, soft_break: str) -> Iterator[Block]:
    """`shape` carries the indent that these nodes are at, and the marker for the first."""
    deeper = min(shape.depth + 1, DEEPEST_INDENT)
    for node in nodes:
        if shape.marker and node.type not in ("paragraph", "fence", "code_block"):
            yield shape
            shape = replace(shape, marker="")
        match node.type:
            case "heading":
                yield Heading(plain(list(_runs(node, Run(""), " "))))
            case "paragraph":
                yield replace(shape, text=tuple(_runs(node, Run(""), soft_break)))
            case "fence" | "code_block":
                yield replace(shape, text=(Run(node.content.rstrip()),))
            case "blockquote":
                yield from _blocks(
                    node.children, replace(shape, depth=deeper, quoted=True), soft_break
                )
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    marker = "•" if node.type == "bullet_list" else f"{number}."
                    listed = replace(shape, depth=deeper, marker=marker)
                    yield from (
                        _blocks(item.children, listed, soft_break) if item.children else [listed]
                    )
            case "hr":
                yield Divider()
        shape = replace(shape, marker="")


def _runs(parent: SyntaxTreeNode, emphasis: Run, soft_break: str) -> Iterator[Run]:
    for node in parent.children:
        match node.type:
            case "softbreak":
                yield Run(soft_break)
            case "hardbreak":
                yield Run(LINE_BREAK)
            case "strong":
                yield from _runs(node, replace(emphasis, bold=True), soft_break)
            case "em":
                yield from _runs(node, replace(emphasis, italic=True), soft_break)
            case "link" | "image":
                words = list(_runs(node, emphasis, soft_break))
                yield from words
                # Paper cannot be clicked, so the address is printed.
                address = str(node.attrs.get("href") or node.attrs.get("src") or "")
                if address and not address.endswith(plain(words) or "\0"):
                    yield Run(f" ({address.removeprefix('mailto:')})")
            case "inline":
                yield from _runs(node, emphasis, soft_break)
            case _:
                yield replace(emphasis, text=node.content)
