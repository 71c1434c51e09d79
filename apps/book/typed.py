"""Text as it is typed or pasted, made fit to print: no invisible marks, and curled quotes."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from apps.wording.languages import ENGLISH, language_for
from apps.wording.sentences import TIE

ADDRESS = re.compile(r"((?:\w{2,9}://|www\.)[^\s\"<>]*[^\s\"'<>.,;:!?]|\b[\w.'+-]{1,64}@\w[\w.-]*)")
# Word's bullets paste as a symbol font's private characters, or as shapes that our fonts lack.
_WORD_BULLETS = dict.fromkeys((0xF0B7, 0xF0A7, 0xF076, 0xF0D8, 0xF0FC, *map(ord, "▪◦‣➢")), "•")
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
_OPENING_QUOTE = re.compile(r'(?<![^\s(\[])"(?=\S)')
_CLOSING_QUOTE = re.compile(r'(?<=[^\s\d])"')
_APOSTROPHE = re.compile(r"(?<!\d)'")
_SPACE_BY_A_MARK = re.compile(r"(?<=«) | (?=[»?!:;])")
_language = ContextVar("language", default=ENGLISH)


def visible(text: str) -> str:
    """Without the direction marks, soft hyphens and zero-width spaces that come with a paste."""
    if text.isascii():
        return text
    return "".join(
        character
        for character in text.translate(_WORD_BULLETS)
        if unicodedata.category(character) != "Cf" and ord(character) not in _VARIATION_SELECTORS
    )


def as_pasted(text: str) -> str:
    """Visible, with its accents composed and one kind of line end."""
    return "\n".join(unicodedata.normalize("NFC", visible(text)).splitlines()).strip()


def curling(parser: MarkdownIt, language: str) -> MarkdownIt:
    """The parser, set to curl every quote that is not in an address or a measurement."""
    parser.options["typographer"] = True
    parser.options["quotes"] = language_for(language).quotes
    parser.core.ruler.before("smartquotes", "addresses", _set_addresses_apart)
    parser.core.ruler.after("smartquotes", "lone_quotes", _curl_lone_quotes)
    if language_for(language).spaced_marks:
        parser.core.ruler.after("lone_quotes", "spaced_marks", _tie_spaced_marks)
    return parser.enable("smartquotes")


@contextmanager
def quoting_in(language: str) -> Iterator[None]:
    """While a book is read, `curled` gives its language's quotes, in every table of settings."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def curled(text: str) -> str:
    """For text that is not Markdown, such as a title."""
    language = _language.get()
    if "'" not in text and '"' not in text and not language_for(language).spaced_marks:
        return text
    (inline,) = _plain_parser(language).parseInline(text)
    return "".join(token.content for token in inline.children or ())


@cache
def _plain_parser(language: str) -> MarkdownIt:
    return curling(MarkdownIt("zero").disable("normalize"), language)


def _set_addresses_apart(state: StateCore) -> None:
    for inline in state.tokens:
        if inline.children:
            inline.children = [part for token in inline.children for part in _parts(token)]


def _parts(token: Token) -> Iterator[Token]:
    """An address becomes code, which later rules leave as it is."""
    if token.type != "text":
        yield token
        return
    for index, part in enumerate(ADDRESS.split(token.content)):
        if part:
            yield token.copy(type="code_inline" if index % 2 else "text", content=part)


def _curl_lone_quotes(state: StateCore) -> None:
    """The library curls only pairs, and leaves the '90s and a speech of several paragraphs."""
    opening, closing = state.md.options.quotes[0], state.md.options.quotes[1]
    for inline in state.tokens:
        for token in inline.children or ():
            if token.type == "text":
                text = _CLOSING_QUOTE.sub(closing, _OPENING_QUOTE.sub(opening, token.content))
                token.content = _APOSTROPHE.sub("’", text)


def _tie_spaced_marks(state: StateCore) -> None:
    """So that no line begins with a question mark, or ends with an opening quote."""
    for inline in state.tokens:
        for token in inline.children or ():
            if token.type == "text":
                token.content = _SPACE_BY_A_MARK.sub(TIE, token.content)
