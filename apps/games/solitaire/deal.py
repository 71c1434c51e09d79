"""A challenge as a figure: the open deal, with room to write the chain below it or beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from apps.figures.model import Figure, Group, Item, Text
from apps.games.solitaire.chain import TURN_FONT, Dominoes, heavy_outline
from apps.games.solitaire.writing import WritingRoom, fit_writing
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Deal, Tile
from apps.typesetting.game import Fit
from apps.typesetting.layout.text import TypeStyle

LARGEST_CELL_PT = 38
# From one standing domino to the next, as shares of a cell.
PITCH, WIDEST_PITCH = 1.25, 1.6


@dataclass(frozen=True)
class _DealLayout:
    """Dominoes stand in rows: foundation and hand, then the boneyard with each tile's place."""

    dominoes: Dominoes
    label: TypeStyle
    cell_pt: float
    width_pt: float
    columns: int

    @classmethod
    def across(
        cls, dominoes: Dominoes, label: TypeStyle, cell_pt: float, width_pt: float
    ) -> "_DealLayout | None":
        rules = dominoes.rules
        hand_pt = ((rules.hand_size - 1) * PITCH + 1) * cell_pt
        foundation = dominoes.faces.wording.say("deal_foundation")
        top_row_pt = max(label.width_pt(foundation) + label.size_pt, 2 * cell_pt) + hand_pt
        if top_row_pt > width_pt:
            return None
        most = int((width_pt / cell_pt - 1) / PITCH) + 1
        columns = ceil(rules.boneyard_size / ceil(rules.boneyard_size / most))
        widest_pt = max(top_row_pt, ((columns - 1) * WIDEST_PITCH + 1) * cell_pt)
        return cls(dominoes, label, cell_pt, min(width_pt, widest_pt), columns)

    @property
    def label_pt(self) -> float:
        return self.label.line_pt + 0.14 * self.cell_pt

    @property
    def row_pt(self) -> float:
        """A domino, and the number under it."""
        return 2.25 * self.cell_pt + 1.15 * self.dominoes.turn_type_pt(self.cell_pt)

    @property
    def boneyard_top_pt(self) -> float:
        return 2 * self.label_pt + 2.35 * self.cell_pt

    @property
    def height_pt(self) -> float:
        rows = ceil(self.dominoes.rules.boneyard_size / self.columns)
        return self.boneyard_top_pt + rows * self.row_pt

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
        items = (
            self._label(say("deal_foundation"), 0, 0),
            Group((foundation.at(0, self.label_pt),), "Foundation"),
            heavy_outline(0, self.label_pt, foundation, cell_pt),
            self._label(say("deal_hand"), hand_left_pt, 0),
            Group(tuple(hand), "Hand"),
            self._label(say("deal_boneyard"), 0, self.boneyard_top_pt - self.label_pt),
            Group(tuple(self._boneyard(deal.boneyard, pitch_pt)), "Boneyard"),
        )
        return Figure(self.width_pt, self.height_pt, items, "Deal")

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


@dataclass(frozen=True)
class _ChallengeLayout:
    deal: _DealLayout
    writing: WritingRoom
    beside: bool

    @property
    def merit(self) -> tuple[float, float]:
        """Neither part is starved for the other."""
        sizes = (self.deal.cell_pt, self.writing.cell_pt)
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
    dominoes: Dominoes, label: TypeStyle, width_pt: float, height_pt: float
) -> Fit | None:
    layouts = _layouts(dominoes, label, width_pt, height_pt)
    best = max(layouts, key=lambda layout: layout.merit, default=None)
    if best is None:
        return None
    return Fit(*best.size, max(best.deal.cell_pt, best.writing.cell_pt), best.draw)


def _layouts(
    dominoes: Dominoes, label: TypeStyle, width_pt: float, height_pt: float
) -> Iterator[_ChallengeLayout]:
    least_pt = dominoes.least_cell_pt
    for step in range(int(max(0, LARGEST_CELL_PT - least_pt)) + 1):
        for share in (1, 0.6, 0.5, 0.4):
            deal = _DealLayout.across(dominoes, label, least_pt + step, share * width_pt)
            if deal is None or deal.height_pt > height_pt:
                continue
            beside = share < 1
            if beside:
                room = (width_pt - deal.width_pt - _gap_pt(deal), height_pt)
            else:
                room = (width_pt, height_pt - deal.height_pt - _gap_pt(deal))
            if writing := fit_writing(dominoes, *room):
                yield _ChallengeLayout(deal, writing, beside)
