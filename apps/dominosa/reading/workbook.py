"""A file of boards as text, whether it is plain text or an Excel workbook."""

import warnings
from io import BytesIO
from zipfile import ZipFile, is_zipfile

from apps import limits
from apps.plaintext import decode
from apps.refusal import Refusal

_TOO_LARGE = "This workbook is too large to read. Save the sheet of boards as CSV."


def board_text(data: bytes) -> str:
    """A workbook gives a line for each row of its visible sheets, with tabs between cells."""
    if not is_zipfile(BytesIO(data)):
        return decode(data)
    try:
        # openpyxl warns of styles and extensions that it leaves out, which hold no faces.
        with warnings.catch_warnings(action="ignore"):
            rows = _rows(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no one exception for a damaged file.
        raise Refusal(
            "This file is not an Excel workbook (.xlsx), or it is damaged. "
            "Save it as plain text or CSV first."
        ) from error
    # Empty cells at the end of a row may be holes, so every row is given its full width.
    width = max(map(len, rows), default=0)
    if width * len(rows) > limits.BOARD_FILE_BYTES:
        raise Refusal(_TOO_LARGE)
    return "\n".join("\t".join(row + [""] * (width - len(row))) for row in rows)


def _rows(data: bytes) -> list[list[str]]:
    # openpyxl loads NumPy, which a plain text file need not wait for.
    from openpyxl import load_workbook

    rows: list[list[str]] = []
    length = 0
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.BOARD_FILE_BYTES:
            raise Refusal(_TOO_LARGE)
    for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs record too small a size.
            for row in sheet.iter_rows(values_only=True):
                rows.append(list(map(_cell, row)))
                length += len(row) + sum(map(len, rows[-1]))
                if length > limits.BOARD_FILE_BYTES or len(rows) > limits.BOARD_FILE_LINES:
                    raise Refusal(_TOO_LARGE)
            rows.append([])
    return rows


def _cell(value: object) -> str:
    if value is None:
        return ""
    # A spreadsheet keeps 15 digits of a number, so a longer one must not pass for faces.
    if isinstance(value, int | float) and value >= 10**15:
        return f"{value:.5E}"
    return " / ".join(str(value).replace("\t", " ").splitlines())
