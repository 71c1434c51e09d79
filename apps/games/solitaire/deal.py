"""A challenge as a figure: the open deal, with room to write the chain below it or beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from apps.figures.model import BLACK, Figure, Group, Item, Path, Text, Use
from apps.figures.outlines import circle, rectangle
from apps.games.solitaire.chain import LESSON_CELL_PT, TURN_FONT, Dominoes, heavy_outline
from apps.games.solitaire.writing import WritingRoom, fit_writing
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Deal, Tile
from apps.typesetting.game import Fit
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.prose.blocks import Sketch, Sketcher

LARGEST_CELL_PT = 38
# From one standing domino to the next, as shares of a cell.
PITCH, WIDEST_PITCH = 1.25, 1.6
# A tick box is a share of a cell, but never too small for a pencil.
BOX_SHARE, LEAST_BOX_PT = 0.44, 7
BOX_GAP_PT, PAIR_GAP_PT = 1.5, 4
KEY_TYPE_PT = 9
PENCIL = "#999999"


def _box_pt(cell_pt: float) -> float:
    return max(LEAST_BOX_PT, BOX_SHARE * cell_pt)


def _pair_pt(cell_pt: float) -> float:
    return 2 * _box_pt(cell_pt) + BOX_GAP_PT


def _overhang_pt(cell_pt: float) -> float:
    """How far a pair of tick boxes, with its outline, sticks out on each side of a small domino."""
    return max(0, (_pair_pt(cell_pt) + 1 - cell_pt) / 2)


@dataclass(frozen=True)
class _DealLayout:
    """Dominoes stand in rows: foundation and hand, then the boneyard with each tile's place.

    With `tick_boxes`, each has a circle and a square under it, which a key explains.

        [3]   [5]   [0]
        [4]   [5]   [2]     The first is laid, the second is in the hand,
         1     2     3      and the third is still to be drawn.
        ● ■   ● □   ○ □
    """

    dominoes: Dominoes
    label: TypeStyle
    tick_boxes: bool
    cell_pt: float
    width_pt: float
    columns: int

    @classmethod
    def across(
        cls, dominoes: Dominoes, label: TypeStyle, tick_boxes: bool, cell_pt: float, width_pt: float
    ) -> "_DealLayout | None":
        rules, pitch = dominoes.rules, PITCH
        if tick_boxes:
            pitch = max(PITCH, (_pair_pt(cell_pt) + PAIR_GAP_PT) / cell_pt)
            width_pt -= 2 * _overhang_pt(cell_pt)
        hand_pt = ((rules.hand_size - 1) * pitch + 1) * cell_pt
        foundation = dominoes.faces.wording.say("deal_foundation")
        top_row_pt = max(label.width_pt(foundation) + label.size_pt, 2 * cell_pt) + hand_pt
        if top_row_pt > width_pt:
            return None
        most = int((width_pt / cell_pt - 1) / pitch) + 1
        columns = ceil(rules.boneyard_size / ceil(rules.boneyard_size / most))
        widest_pt = max(top_row_pt, ((columns - 1) * max(pitch, WIDEST_PITCH) + 1) * cell_pt)
        return cls(dominoes, label, tick_boxes, cell_pt, min(width_pt, widest_pt), columns)

    @property
    def label_pt(self) -> float:
        return self.label.line_pt + 0.14 * self.cell_pt

    @property
    def boxes_pt(self) -> float:
        """The height that a row of tick boxes adds."""
        return _box_pt(self.cell_pt) + 0.16 * self.cell_pt if self.tick_boxes else 0

    @property
    def row_pt(self) -> float:
        """A domino, and what is under it."""
        return 2.25 * self.cell_pt + 1.15 * self.dominoes.turn_type_pt(self.cell_pt) + self.boxes_pt

    @property
    def boneyard_top_pt(self) -> float:
        return 2 * self.label_pt + 2.35 * self.cell_pt + self.boxes_pt

    @property
    def key_type_pt(self) -> float:
        return max(self.dominoes.faces.least_type_pt, KEY_TYPE_PT)

    @property
    def key_width_pt(self) -> float:
        say, type_pt = self.dominoes.faces.wording.say, self.key_type_pt
        words = say("deal_key_in_hand") + say("deal_key_laid")
        return TURN_FONT.width(words, type_pt) + 3.2 * type_pt

    @property
    def key_is_at_foot(self) -> bool:
        """The key stands across from the boneyard's label, if there is room."""
        label_pt = self.label.width_pt(self.dominoes.faces.wording.say("deal_boneyard"))
        return label_pt + self.label.size_pt + self.key_width_pt > self.width_pt

    @property
    def height_pt(self) -> float:
        rows = ceil(self.dominoes.rules.boneyard_size / self.columns)
        key_pt = 1.2 * self.key_type_pt if self.tick_boxes and self.key_is_at_foot else 0
        return self.boneyard_top_pt + rows * self.row_pt + key_pt

    def draw(self, deal: Deal) -> Figure:
        say = self.dominoes.faces.wording.say
        cell_pt, span_pt = self.cell_pt, self.width_pt - self.cell_pt
        pitch_pt = span_pt / (self.columns - 1)
        # The hand lines up with the boneyard's last columns, unless it needs the room.
        first_pt = max(
            self.label.width_pt(say("deal_foundation")) + self.label.size_pt, 2 * cell_pt
        )
        hand_pitch_pt = min(pitch_pt, (span_pt - first_pt) / (len(deal.hand) - 1))
        hand_left_pt = span_pt - (len(deal.hand) - 1) * hand_pitch_pt
        foundation = self.dominoes.figure(deal.foundation, cell_pt, upright=True)
        hand = (
            self._standing(tile, hand_left_pt + index * hand_pitch_pt, self.label_pt)
            for index, tile in enumerate(deal.hand)
        )
        items: tuple[Item, ...] = (
            self._label(say("deal_foundation"), 0, 0),
            Group((foundation.at(0, self.label_pt),), "Foundation"),
            heavy_outline(0, self.label_pt, foundation, cell_pt),
            self._label(say("deal_hand"), hand_left_pt, 0),
            Group(tuple(hand), "Hand"),
            self._label(say("deal_boneyard"), 0, self.boneyard_top_pt - self.label_pt),
            Group(tuple(self._boneyard(deal.boneyard, pitch_pt)), "Boneyard"),
        )
        if self.tick_boxes:
            items += (Use(self._tick_boxes(hand_left_pt, hand_pitch_pt, pitch_pt)),)
        return Figure(self.width_pt, self.height_pt, items, "Deal")

    def _tick_boxes(self, hand_left_pt: float, hand_pitch_pt: float, pitch_pt: float) -> Figure:
        """The same for every deal of a section. The hand's circles are filled from the start."""
        rules, box_pt = self.dominoes.rules, _box_pt(self.cell_pt)
        inset_pt = (self.cell_pt - _pair_pt(self.cell_pt)) / 2
        top_pt = self.label_pt + 2.16 * self.cell_pt
        places = [(hand_left_pt + at * hand_pitch_pt, top_pt) for at in range(rules.hand_size)]
        for index in range(rules.boneyard_size):
            row, column = divmod(index, self.columns)
            foot_pt = self.boneyard_top_pt + (row + 1) * self.row_pt - 0.25 * self.cell_pt
            places.append((column * pitch_pt, foot_pt - box_pt))
        items: list[Item] = []
        for index, (x, y) in enumerate(places):
            items.append(_circle(x + inset_pt, y, box_pt, filled=index < rules.hand_size))
            items.append(_square(x + inset_pt + box_pt + BOX_GAP_PT, y, box_pt))
        return Figure(self.width_pt, self.height_pt, (*items, *self._key()))

    def _key(self) -> Iterator[Item]:
        say, type_pt = self.dominoes.faces.wording.say, self.key_type_pt
        in_hand, laid = say("deal_key_in_hand"), say("deal_key_laid")
        box_pt, first_pt = 0.75 * type_pt, TURN_FONT.width(in_hand, type_pt) + 2.1 * type_pt
        x = self.width_pt - self.key_width_pt
        y = self.boneyard_top_pt - self.label_pt + self.label.baseline_pt
        if self.key_is_at_foot:
            x, y = x / 2, self.height_pt - 0.25 * type_pt
        yield _circle(x, y - box_pt, box_pt, filled=True)
        yield Text(x + 1.1 * type_pt, y, in_hand, TURN_FONT, type_pt)
        yield _square(x + first_pt, y - box_pt, box_pt, filled=True)
        yield Text(x + first_pt + 1.1 * type_pt, y, laid, TURN_FONT, type_pt)

    def _boneyard(self, tiles: Sequence[Tile], pitch_pt: float) -> Iterator[Item]:
        type_pt = self.dominoes.turn_type_pt(self.cell_pt)
        under_pt = 2.12 * self.cell_pt + TURN_FONT.cap_height * type_pt
        for index, tile in enumerate(tiles):
            row, column = divmod(index, self.columns)
            x, y = column * pitch_pt, self.boneyard_top_pt + row * self.row_pt
            middle = x + self.cell_pt / 2
            place = Text(middle, y + under_pt, str(index + 1), TURN_FONT, type_pt, anchor=0.5)
            yield Group((self._standing(tile, x, y), place), "Turn")

    def _standing(self, tile: Tile, x: float, y: float) -> Group:
        return self.dominoes.figure(tile, self.cell_pt, upright=True).at(x, y)

    def _label(self, text: str, x: float, top_pt: float) -> Text:
        style = self.label
        return Text(x, top_pt + style.baseline_pt, text, style.font, style.size_pt)


def _circle(x: float, y: float, size_pt: float, filled: bool) -> Path:
    radius_pt = size_pt / 2
    return Path(circle(x + radius_pt, y + radius_pt, radius_pt), PENCIL if filled else None, BLACK)


def _square(x: float, y: float, size_pt: float, filled: bool = False) -> Path:
    return Path(rectangle(x, y, size_pt, size_pt), PENCIL if filled else None, BLACK)


def deal_sketcher(dominoes: Dominoes, label: TypeStyle, deal: Deal) -> Sketcher:
    """A deal alone, for a lesson."""
    least_pt = dominoes.least_cell_pt

    def sketch(width_pt: float, height_pt: float) -> Sketch | None:
        for step in range(int(max(0, LESSON_CELL_PT - least_pt)), -1, -1):
            layout = _DealLayout.across(dominoes, label, False, least_pt + step, width_pt)
            if layout and layout.height_pt <= height_pt:
                return Sketch(layout.width_pt, layout.height_pt, partial(layout.draw, deal))
        return None

    return sketch


@dataclass(frozen=True)
class _ChallengeLayout:
    deal: _DealLayout
    writing: WritingRoom
    beside: bool

    @property
    def merit(self) -> tuple[float, float]:
        """Neither part is starved for the other."""
        sizes = (self.deal.cell_pt, self.writing.roomy_cell_pt)
        return round(min(sizes)), sum(sizes)

    @property
    def size(self) -> tuple[float, float]:
        deal, writing = self.deal, self.writing
        if self.beside:
            width_pt = deal.width_pt + _gap_pt(deal) + writing.width_pt
            return width_pt, max(deal.height_pt, writing.height_pt)
        height_pt = deal.height_pt + _gap_pt(deal) + writing.height_pt
        return max(deal.width_pt, writing.width_pt), height_pt

    def draw(self, challenge: Challenge, _: int) -> Figure:
        width_pt, height_pt = self.size
        deal, writing = self.deal.draw(challenge.deal), self.writing.draw(challenge.deal.foundation)
        spare_x, spare_y = width_pt - writing.width_pt, height_pt - writing.height_pt
        if self.beside:
            items = (deal.at(0, 0), writing.at(spare_x, spare_y / 2))
        else:
            items = (deal.at((width_pt - deal.width_pt) / 2, 0), writing.at(spare_x / 2, spare_y))
        return Figure(width_pt, height_pt, items, "Challenge")


def _gap_pt(deal: _DealLayout) -> float:
    return 0.7 * deal.cell_pt


def fit_challenge(
    dominoes: Dominoes, label: TypeStyle, tick_boxes: bool, width_pt: float, height_pt: float
) -> Fit | None:
    layouts = _layouts(dominoes, label, tick_boxes, width_pt, height_pt)
    best = max(layouts, key=lambda layout: layout.merit, default=None)
    if best is None:
        return None
    return Fit(*best.size, max(best.deal.cell_pt, best.writing.cell_pt), best.draw)


def _layouts(
    dominoes: Dominoes, label: TypeStyle, tick_boxes: bool, width_pt: float, height_pt: float
) -> Iterator[_ChallengeLayout]:
    least_pt = dominoes.least_cell_pt
    for step in range(int(max(0, LARGEST_CELL_PT - least_pt)) + 1):
        for share in (1, 0.6, 0.5, 0.4):
            deal = _DealLayout.across(
                dominoes, label, tick_boxes, least_pt + step, share * width_pt
            )
            if deal is None or deal.height_pt > height_pt:
                continue
            beside = share < 1
            if beside:
                room = (width_pt - deal.width_pt - _gap_pt(deal), height_pt)
            else:
                room = (width_pt, height_pt - deal.height_pt - _gap_pt(deal))
            if writing := fit_writing(dominoes, *room):
                yield _ChallengeLayout(deal, writing, beside)
