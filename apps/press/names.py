"""The names of an edition's files."""

import re
import unicodedata

from apps.printers.registry import PRINTERS

INTERIOR = "interior.pdf"
COVER = "cover.pdf"
PUZZLES_ONLY = "puzzles.pdf"
ANSWERS_ONLY = "answers.pdf"
FRONT_COVER = "cover-front.jpg"
COVER_GUIDE = "cover-guide.pdf"
REPORT = "report.pdf"
RECORDS = "puzzles.jsonl"
PREFLIGHT = "preflight.json"
PICTURES = "pictures.zip"
BUNDLE = "book.zip"
IMAGES = "images.zip"
PACK = "etsy-pack.zip"

UPLOAD_SHEETS = {
    printer.sheet_file: f"What to choose on {printer.name}"
    for printer in PRINTERS
    if printer.sheet_file
}
FILES = {
    BUNDLE: "Everything in one download",
    INTERIOR: "Interior",
    COVER: "Cover",
    PUZZLES_ONLY: "Puzzles only",
    ANSWERS_ONLY: "Answers only",
    REPORT: "Report of the checks",
    **UPLOAD_SHEETS,
    FRONT_COVER: "Front cover picture",
    COVER_GUIDE: "Guide for your own cover",
    RECORDS: "Puzzles as data",
    PREFLIGHT: "Checks as data",
}
BUNDLED = (INTERIOR, COVER, PUZZLES_ONLY, ANSWERS_ONLY, REPORT, *UPLOAD_SHEETS, FRONT_COVER)

_STEM_LENGTH = 40
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"ł": "l", "ı": "i", "đ": "d", "ø": "o", "ß": "ss", "'": "", "’": ""})


def file_stem(title: str) -> str:
    """A title as part of a file name that every system and store accepts."""
    letters = unicodedata.normalize("NFKD", title.lower().translate(_PLAIN))
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    words = "-".join(re.findall(r"[a-z0-9]+", plain))
    return words[:_STEM_LENGTH].strip("-") or "book"
