"""Stream data, within a bound: a few kilobytes of PDF can unpack to gigabytes."""

import re
import zlib

from pikepdf import Array, Name, Object, Page, Stream

from apps import limits
from apps.refusal import Refusal

_INLINE_IMAGE = re.compile(rb"BI\s*/")


def operators_of(owner: Object) -> bytes:
    """The content of a page, form or pattern, with inline images moved into its resources."""
    content = _joined(owner)
    if not _INLINE_IMAGE.search(content):
        return content
    if isinstance(owner, Stream):
        owner.Type, owner.Subtype = Name.XObject, Name.Form
    Page(owner).externalize_inline_images(min_size=0, shallow=True)
    return _joined(owner)


def _joined(owner: Object) -> bytes:
    contents = owner if isinstance(owner, Stream) else owner.get(Name.Contents, Array())
    joined = bytearray()
    for stream in contents.as_list() if isinstance(contents, Array) else [contents]:
        joined += content_of(stream) + b"\n"
        if len(joined) > limits.PDF_STREAM_BYTES:
            raise too_intricate()
    return bytes(joined)


def content_of(stream: Object) -> bytes:
    filters = stream.get(Name.Filter)
    if filters in (Name.FlateDecode, Array([Name.FlateDecode])):
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(stream.read_raw_bytes(), limits.PDF_STREAM_BYTES)
        if unpacker.unconsumed_tail:
            raise too_intricate()
        if Name.DecodeParms not in stream:
            return data
    return stream.read_bytes()


def too_intricate() -> Refusal:
    return Refusal(
        "This PDF draws far more than any book does, so it was not checked. "
        "Export it again with its most intricate artwork as pictures."
    )
