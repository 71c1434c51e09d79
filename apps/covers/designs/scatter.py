"""Tumbled tiles: the book's set spilled in every color around a label."""

from cmath import rect
from itertools import cycle
from math import radians
from random import Random

from apps.covers.back import back
from apps.covers.dominoes import Lying, dominoes, has_pictures
from apps.covers.label import label, label_box
from apps.covers.palettes import PAPER
from apps.covers.props import filled
from apps.covers.sheet import Sheet
from apps.covers.spine import spine
from apps.figures.model import Item
from apps.typesetting.layout.box import Box

# The least distance between the middles of two tiles' halves, in cells.
CLEARANCE = 1.3


def draw(sheet: Sheet) -> tuple[Item, ...]:
    palette, cell_pt = sheet.palette, 11 * sheet.unit
    words, box = label_box(sheet, down=0.42)
    return (
        filled(sheet.flood, palette.ground),
        *dominoes(sheet, _spilled(sheet, box, cell_pt), cell_pt, palette.ground),
        *label(sheet, words, box),
        *spine(sheet, palette),
        *back(sheet, palette),
    )


def _spilled(sheet: Sheet, covered: Box, cell_pt: float) -> list[Lying]:
    """Sweeps the front, dropping a tile at a random angle wherever there is room for one."""
    # Each volume of a series falls its own way, and always the same way.
    random = Random(f"{sheet.spec.title} {sheet.spec.volume}")
    fold_pt, step_pt = sheet.front.left_pt + 0.75 * cell_pt, cell_pt / 3
    hidden = covered.inset(0.1 * cell_pt, 0.1 * cell_pt)
    colors = sheet.palette.tiles + (() if has_pictures(sheet) else (PAPER,))
    looks = zip(cycle(sheet.showy_tiles), cycle(colors))
    tiles: list[Lying] = []
    taken: list[complex] = []
    for row in range(int(sheet.whole.height_pt / step_pt) + 2):
        taken = [half for half in taken if half.imag > row * step_pt - 2 * cell_pt]
        for column in range(int((sheet.whole.right_pt - fold_pt) / step_pt) + 2):
            middle = complex(fold_pt + column * step_pt, row * step_pt)
            near = [half for half in taken if abs(half - middle) < 2 * cell_pt]
            for _ in range(3):
                degrees = random.uniform(-90, 90)
                arm = rect(cell_pt / 2, radians(degrees))
                halves = (middle - arm, middle + arm)
                gaps = (abs(half - other) for half in halves for other in near)
                if halves[0].real < fold_pt or any(gap < CLEARANCE * cell_pt for gap in gaps):
                    continue
                if not all(_holds(hidden, half) for half in halves):
                    taken += halves
                    tile, color = next(looks)
                    tiles.append(Lying(tile, middle.real, middle.imag, degrees, color))
                    break
    return tiles


def _holds(box: Box, point: complex) -> bool:
    return box.left_pt < point.real < box.right_pt and box.top_pt < point.imag < box.bottom_pt
