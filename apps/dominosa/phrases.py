"""How messages to the publisher name tiles and places. What a book prints is in `telling`."""

from collections.abc import Callable, Sequence

from apps.dominosa.board import Cell, Placement, Tile

NameFace = Callable[[int], str]

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelled(number: int) -> str:
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else str(number)


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) == 1:
        return items[0]
    if len(items) > 2 and any("," in item for item in items):
        return f"{'; '.join(items[:-1])}; {last} {items[-1]}"
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def name_tile(tile: Tile, name_face: NameFace) -> str:
    low, high = tile
    return f"double {name_face(low)}" if low == high else f"{name_face(low)}–{name_face(high)}"


def name_cell(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def name_place(placement: Placement) -> str:
    (row, column), (other_row, _) = placement
    if row == other_row:
        return f"row {row + 1}, columns {column + 1}–{column + 2}"
    return f"column {column + 1}, rows {row + 1}–{row + 2}"
