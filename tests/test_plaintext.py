import gzip
import random

import pytest

from apps.plaintext import decode
from apps.refusal import Refusal

# Detectors that may choose any code page misread most of these.
TITLES = ["Café", "Grandma’s “Easy” Puzzles", "Große Rätsel", "Niño", "Dominoes™", "9,99 €", "Þór"]
BOARD = "0 1 2 0\n0 2 1 1\n1 0 2 2\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_accents_and_curly_quotes_survive_each_usual_encoding(encoding):
    for title in TITLES:
        for text in (f'title = "{title}"\n[[sections]]\ncount = 30\n', f"{title}\n{BOARD}"):
            assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = BOARD * 20_000 + "Zoé\n"
    assert decode(text.encode(encoding)) == text


def test_other_alphabets_are_read_from_utf_8():
    assert decode("Домино, Ντόμινο, ドミノ".encode()) == "Домино, Ντόμινο, ドミノ"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04", "not plain text"),
        (b"%PDF-1.4\n1 0 obj", "not plain text"),
        (gzip.compress(BOARD.encode(), mtime=1_798_218_823), "not plain text"),
        (random.Random(1).randbytes(1000), "not plain text"),
        (b"{\\rtf1 0 1 2 0}", "rich text"),
        (BOARD.encode("utf-16")[:-1], "choose UTF-8"),
    ],
    ids=["zip", "pdf", "gzip", "noise", "rtf", "broken"],
)
def test_what_cannot_be_read_as_text_is_refused_with_the_way_out(data, cause):
    with pytest.raises(Refusal, match=cause):
        decode(data)
