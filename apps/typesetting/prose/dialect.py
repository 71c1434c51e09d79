"""Markdown as people write who have never heard of it: the library, with our choice of rules."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from apps.book.typed import ADDRESS, curling

_RESPELLINGS = (
    # The fonts lack typographers' spaces. Those that hold a number together still do.
    (re.compile(r"[\u2007\u202f]|(?<=\d)[ \u2009](?=\d{3}\b)"), "\u00a0"),
    (re.compile(r"[^\S\n\t\u00a0]"), " "),
    # Word's bullets, and the "o" and a tab of its second level.
    (re.compile(r"(?m)^([ \t]*)[•●·][ \t\u00a0]*"), r"\1+ "),
    (re.compile(r"(?m)^[ \t]*o\t"), "  + "),
    # A year is not the number of an item, and a line to write on is not a divider.
    (re.compile(r"(?m)^([ \t]*\d{3,})([.)])"), r"\1\\\2"),
    (re.compile(r"(?m)^([ \t]*)(?=_[_ ]{2,}$)"), r"\1\\"),
    # A picture's name may have spaces in it.
    (re.compile(r"(?i)(!\[[^\]\n]{0,200}\]\()([^()<>\"\n]{1,200}\.\w{3,4})\)"), r"\1<\2>)"),
)
_MARKS = re.compile(r"_+|\*+")
_LONGEST_ADDRESS = 500


class _Parser(MarkdownIt):
    """Paper has no links to make safe, so an address stays as it was typed."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@cache
def parser_for(language: str) -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": 100})
    # An indent is not code, dashes under a line make no heading, and "[Note]: this" is printed.
    # An entity could spell a character that was never checked against the fonts.
    parser.enable("table").disable(["code", "lheading", "reference", "entity"])
    parser.core.ruler.before("block", "respell", _respell)
    parser.block.ruler.before(
        "paragraph", "line_ends_block", _line_ends_block, {"alt": ["paragraph", "blockquote"]}
    )
    parser.inline.ruler.before("emphasis", "marks_as_typed", _marks_as_typed)
    return curling(parser, language)


def _respell(state: StateCore) -> None:
    for pattern, replacement in _RESPELLINGS:
        state.src = pattern.sub(replacement, state.src)


def _line_ends_block(state: StateBlock, line: int, _end: int, only_asking: bool) -> bool:
    """A plain line ends a list or a table, though no empty line comes before it."""
    if not only_asking:
        return False
    if state.parentType == "table":
        return "|" not in state.src[state.bMarks[line] : state.eMarks[line]]
    return state.sCount[line] < state.blkIndent


def _marks_as_typed(state: StateInline, silent: bool) -> bool:
    """Stars and underscores that are no emphasis: in a sum, a line to write on, or an address."""
    marks = _MARKS.match(state.src, state.pos, state.posMax)
    if not marks:
        return False
    if not (_is_times(state, marks) if marks[0][0] == "*" else _is_underscore(state, marks)):
        return False
    if not silent:
        state.pending += marks[0]
    state.pos = marks.end()
    return True


def _is_times(state: StateInline, stars: re.Match[str]) -> bool:
    before, after = state.src[: stars.start()][-1:], state.src[stars.end() :][:1]
    if before.isdigit() and after.isdigit():
        return True
    may_close = any(each.marker == ord("*") for each in state.delimiters)
    return (
        (before.isalnum() or before == ")") and (after.isalnum() or after == "(") and not may_close
    )


def _is_underscore(state: StateInline, underscores: re.Match[str]) -> bool:
    start = underscores.start()
    lead = re.split(r"\s", state.src[max(0, start - _LONGEST_ADDRESS) : start])[-1]
    in_address = ("@" in lead or ADDRESS.search(lead + "x")) and not lead.startswith("_")
    return len(underscores[0]) > 2 or bool(in_address)
