"""An .xlsx file in, the cells of each visible worksheet out, as text."""

import warnings
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from apps import limits
from apps.refusal import Refusal

_DIGITS_SHOWN = 15  # A spreadsheet hides the rest, which is noise from its arithmetic.


@dataclass(frozen=True)
class Unreadable:
    """A cell that holds no usable value. It is refused once its row and column are known."""

    reason: str


Cell = str | Unreadable
# The cells of each line that is not empty, by the line's number.
Lines = dict[int, list[Cell]]


def read_workbook(data: bytes) -> list[Lines]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
                raise Refusal(
                    f"The workbook unpacks to over {limits.SHEET_UNPACKED_BYTES // limits.MB} MB. "
                    "Copy the list of books into a new workbook, or save it as CSV."
                )
        # The library warns of styles and extensions that it skips, and only values matter here.
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(BytesIO(data), read_only=True, data_only=computed).worksheets
                for computed in (True, False)
            )
            pairs = zip(values, formulas, strict=True)
            return [_lines(*pair) for pair in pairs if pair[0].sheet_state == "visible"]
    except Refusal:
        raise
    except Exception:  # The library has no exception of its own for a damaged file.
        raise Refusal(
            "This file is not an .xlsx workbook, or is damaged. Save it again as .xlsx or CSV."
        ) from None


def _lines(values: Any, formulas: Any) -> Lines:
    # Some programs record a wrong size, and the cells outside it would be lost.
    values.reset_dimensions()
    formulas.reset_dimensions()
    lines: Lines = {}
    count = 0
    for number, (shown, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        count += len(shown) or 1
        if count > limits.SHEET_CELLS:
            raise Refusal(
                f"A worksheet has over {limits.SHEET_CELLS:,} cells. Copy the list of books into "
                "a new workbook."
            )
        cells = [_cell(*pair) for pair in zip(shown, typed, strict=True)]
        if any(cells):
            lines[number] = cells
    return lines


def _cell(shown: Any, typed: Any) -> Cell:
    if shown.value is None:
        if typed.data_type == "f" and shown.data_type == "n":
            return Unreadable(
                "This formula was never worked out. Open the workbook in a spreadsheet program "
                "and save it again."
            )
        return ""
    if shown.data_type == "e":
        return Unreadable(f"This cell shows the error {shown.value}. Correct its formula.")
    if shown.is_date:
        return Unreadable(
            "The spreadsheet took this for a date. Format the cell as text, and type it again."
        )
    if isinstance(shown.value, float):
        return f"{shown.value:.{_DIGITS_SHOWN}g}"
    return str(shown.value).strip()
