"""Faces that a publisher fixes in place: a date, a word or a small drawing."""

import re
from collections import Counter
from string import ascii_uppercase

from apps.dominosa.board import SIZES, Cell, Shape, cell_count
from apps.dominosa.phrases import name_cell
from apps.dominosa.shapes import MASK_SIDE, drawn_lines, shape_for
from apps.refusal import Refusal

Pins = tuple[tuple[Cell, int], ...]  # each cell with its face, in reading order

_MARK = re.compile(r"\[[0-9]{1,2}\]|[^\s/,:–-]")
_DOTTED_DATE = re.compile(r"\d{1,2}\.\d{1,2}\.(\d\d|\d{4})|\d{4}\.\d{1,2}\.\d{1,2}")


def pinned_shape(size: int, shape: str, text: str, letters: bool = False) -> tuple[Shape, Pins]:
    """A board's outline and its pins. Another size is offered only if it suits them both."""

    def laid(size: int, shape: str) -> tuple[Shape, Pins]:
        outline = shape_for(size, shape)
        return outline, parse_pins(text, size, outline, letters)

    def works(size: int, shape: str) -> bool:
        try:
            laid(size, shape)
        except Refusal:
            return False
        return True

    try:
        return laid(size, shape)
    except Refusal as refusal:
        offered = refusal.fix.get("size")
        if not isinstance(offered, int) or not text.strip() or works(offered, shape):
            raise
        nearest_first = sorted(SIZES, key=lambda other: abs(other - size))
        if both := next((each for each in nearest_first if works(each, shape)), None):
            raise Refusal(
                f"This shape and these pinned faces do not go together at size {size}. "
                f"Use size {both}.",
                refusal.setting,
                {"size": both},
            ) from None
        if least := next((each for each in SIZES if works(each, "rectangle")), None):
            raise _shape_is_too_small(max(least, size), refusal.setting) from None
        raise


def _shape_is_too_small(size: int, setting: str) -> Refusal:
    return Refusal(
        f"These pinned faces do not go with this shape at any size. They fit size {size}, whose "
        f"board has {cell_count(size)} cells: use a rectangle of that size, draw a shape of that "
        "many cells, or pin other faces.",
        setting,
        {"size": size, "shape": "rectangle"},
    )


def parse_pins(text: str, size: int, shape: Shape, letters: bool = False) -> Pins:
    """Each digit is a face ([10] and up in brackets), as is each letter if `letters`: A is 0.

    One line is centered in the highest row with room for it. Several lines, or one with a '.' for
    a free cell, are laid over the board from its top left. Spaces and a date's dashes are skipped.
    """
    if len(text) > 4 * MASK_SIDE**2:
        raise Refusal("There are more pinned faces than any board has cells.", "pins")
    lines = drawn_lines(text)
    if len(lines) == 1 and _DOTTED_DATE.fullmatch(lines[0].strip()):
        lines = [lines[0].replace(".", "")]
    rows = [[_face(mark, letters) for mark in _MARK.findall(line)] for line in lines]
    faces = [face for row in rows for face in row if face is not None]
    if not faces:
        return ()
    _check_faces(faces, size, letters)
    if len(rows) == 1 and None not in rows[0]:
        return tuple(zip(_highest_run(shape, len(faces)), faces, strict=True))
    pins = tuple(
        ((row, column), face)
        for row, line in enumerate(rows)
        for column, face in enumerate(line)
        if face is not None
    )
    for cell, _ in pins:
        if cell not in shape.numbers:
            raise Refusal(
                f"A face is pinned at {name_cell(cell)}, where this board of {shape.rows} rows "
                f"and {shape.columns} columns has no cell. Move it, or put a . there.",
                "pins",
            )
    return pins


def _face(mark: str, letters: bool) -> int | None:
    if mark in "._":
        return None
    if mark.isascii() and mark.strip("[]").isdigit():
        return int(mark.strip("[]"))
    if mark.isascii() and mark.isalpha():
        if letters:
            return ascii_uppercase.index(mark.upper())
        raise Refusal(
            "A word can be pinned only on letter faces. Choose letters, or pin digits.",
            "pins",
            {"faces": "letters"},
        )
    raise Refusal(
        f"{mark!r} is not a face. Pin {'letters' if letters else 'digits'}, "
        "with . for a free cell.",
        "pins",
    )


def _check_faces(faces: list[int], size: int, letters: bool) -> None:
    def name(face: int) -> str:
        return ascii_uppercase[face] if letters and face < len(ascii_uppercase) else str(face)

    highest = max(faces)
    if highest > SIZES[-1]:
        raise Refusal(
            f"No set has the face {name(highest)}: the largest runs from {name(0)} to "
            f"{name(SIZES[-1])}. Pin only those.",
            "pins",
        )
    if highest > size:
        raise Refusal(
            f"Size {size} has the faces {name(0)} to {name(size)}, so pinning {name(highest)} "
            f"needs size {highest} or more.",
            "pins",
            {"size": highest},
        )
    face, times = Counter(faces).most_common(1)[0]
    if times > size + 2:
        raise Refusal(
            f"{name(face)} is pinned {times} times, and a size {size} set has it only "
            f"{size + 2} times. Pin fewer, or use a larger size.",
            "pins",
        )


def _highest_run(shape: Shape, length: int) -> list[Cell]:
    runs = [[(row, column + step) for step in range(length)] for row, column in shape.cells]
    whole = [run for run in runs if all(cell in shape.numbers for cell in run)]
    if not whole:
        raise Refusal(
            f"No row of this board has room for {length} faces side by side. "
            "Pin fewer, put them on two lines, or use a larger size.",
            "pins",
        )
    return min(whole, key=lambda run: (run[0][0], abs(2 * run[0][1] + length - shape.columns)))
