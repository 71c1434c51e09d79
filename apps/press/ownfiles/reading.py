"""The bytes of an upload in, a file that a book can print out. A child process opens them."""

from apps import limits
from apps.bounded import run_bounded
from apps.figures.ownfiles.model import OwnFile
from apps.figures.pictures.archive import is_zip
from apps.press.ownfiles.pdfs import read_pdf
from apps.press.ownfiles.pictures import read_picture
from apps.refusal import Refusal


def read_own_file(name: str, data: bytes) -> OwnFile:
    _check_size(name, data)
    if is_zip(data):
        raise Refusal(
            f"{name} is a zip or a word processor's document. Save or export it as a PDF."
        )
    file: OwnFile
    if b"%PDF-" in data[:1024]:
        file = run_bounded(name, read_pdf, name, data)
    elif name.lower().endswith(".pdf"):
        raise Refusal(f"{name} is named as a PDF, but is not one. Export it again.")
    else:
        file = run_bounded(name, read_picture, name, data)
    # What is kept must come back in when its book is exported and uploaded again.
    _check_size(name, file.data)
    return file


def _check_size(name: str, data: bytes) -> None:
    if len(data) > limits.OWN_FILE_BYTES:
        raise Refusal(
            f"{name} is over the limit of {limits.OWN_FILE_BYTES // limits.MB} MB. Split it, or "
            "save it with its pictures at 300 dpi."
        )
