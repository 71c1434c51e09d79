"""Stream data, within a bound: a few kilobytes of PDF can unpack to gigabytes."""

import zlib

from pikepdf import Array, Name, Object

from apps import limits
from apps.refusal import Refusal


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
