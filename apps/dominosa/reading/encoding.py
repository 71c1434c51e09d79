"""Bytes to text, in whatever encoding an editor or spreadsheet saved them."""

import codecs

from apps.refusal import Refusal

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook, a Word document or a zip",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document",
    b"{\\rtf": "rich text",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed archive",
}
_SAMPLE_BYTES = 4096


def decode(data: bytes) -> str:
    """The text, with plain line ends and no byte order mark."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise _not_text(kind)
    text = _characters(data).rstrip("\x00\x1a")
    if "\x00" in text:
        raise _not_text("binary data")
    return plain_lines(text)


def plain_lines(text: str) -> str:
    # Files joined end to end carry a byte order mark at each seam.
    return (
        text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    )


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if wide := _wide_encoding(data[:_SAMPLE_BYTES]):
        return data.decode(wide, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _from_code_page(data)


def _wide_encoding(sample: bytes) -> str | None:
    """Without a mark, UTF-16 and UTF-32 show as zero bytes in step with each other."""
    zero = tuple(sample[lane::4].count(0) > len(sample) / 8 for lane in range(4))
    return {
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
    }.get(zero)  # type: ignore[arg-type]


def _from_code_page(data: bytes) -> str:
    """Western Windows, unless whole words are outside ASCII, as they are in Greek or Cyrillic.

    Detection is unreliable on a few stray accents, so it is asked only when that is the case.
    """
    western = data.decode("cp1252", "replace")
    if not any(len(word) > 3 and word.isalpha() and min(word) > "\x7f" for word in western.split()):
        return western
    from charset_normalizer import from_bytes

    foreign = b"\n".join(line for line in data.splitlines() if not line.isascii())
    guess = from_bytes(foreign[:_SAMPLE_BYTES], cp_isolation=["cp1251", "cp1253", "cp932"]).best()
    return data.decode(guess.encoding, "replace") if guess else western


def _not_text(kind: str) -> Refusal:
    return Refusal(f"This file is {kind}, not plain text. Save it as plain text or CSV first.")
