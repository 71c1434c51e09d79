from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from apps.dominosa.reading.boards import read_boards
from apps.refusal import Refusal
from tests.dominosa.reading.test_boards import BOARD, DIAMOND, GRID, RUNS, UPRIGHT, spell


def workbook(*sheets):
    book, saved = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_every_sheet_of_a_workbook_is_read_with_its_holes_and_without_its_notes():
    noted = [["My boards"], [], *([None, *row, "checked twice"] for row in GRID)]
    assert read_boards(workbook(noted, DIAMOND.grid, UPRIGHT.grid)) == [BOARD, DIAMOND, UPRIGHT]


def test_a_cell_may_hold_a_whole_board():
    rows = [["level", "board"], ["easy", "".join(RUNS)], ["hard", spell()]]
    assert read_boards(workbook(rows)) == [BOARD, BOARD]


def test_a_board_that_the_spreadsheet_took_for_a_number_is_refused():
    with pytest.raises(Refusal, match="Line 2: a spreadsheet has rounded"):
        read_boards(workbook([[int("".join(reversed(RUNS)))]]))


def test_a_document_that_is_no_workbook_is_refused():
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(Refusal, match="not an Excel workbook"):
        read_boards(saved.getvalue())
