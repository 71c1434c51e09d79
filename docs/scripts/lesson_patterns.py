"""What a board must hold for each lesson's sentences to be true of it, and the lesson's panels."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations
from typing import Any

from apps.dominosa.board import Board, Cell, Placement, Tile
from apps.dominosa.lessons import Panel

Panels = tuple[Panel, ...]


@dataclass(frozen=True)
class Position:
    """A board as a reader has it, with some tiles drawn and some pairs ruled out by a tactic."""

    board: Board
    drawn: tuple[Placement, ...] = ()
    ruled_out: tuple[Placement, ...] = ()

    @cached_property
    def uncovered(self) -> list[Placement]:
        covered = {cell for placement in self.drawn for cell in placement}
        return [each for each in self.board.shape.placements if covered.isdisjoint(each)]

    @cached_property
    def open(self) -> list[Placement]:
        used, tile_at = set(self.tiles(self.drawn)), self.board.tile_at
        return [p for p in self.uncovered if tile_at(p) not in used and p not in self.ruled_out]

    @cached_property
    def pairs(self) -> dict[Cell, tuple[Placement, ...]]:
        pairs: dict[Cell, tuple[Placement, ...]] = {}
        for placement in self.open:
            for cell in placement:
                pairs[cell] = (*pairs.get(cell, ()), placement)
        return pairs

    @cached_property
    def places(self) -> dict[Tile, tuple[Placement, ...]]:
        places: dict[Tile, tuple[Placement, ...]] = {}
        for placement in self.open:
            tile = self.board.tile_at(placement)
            places[tile] = (*places.get(tile, ()), placement)
        return places

    @cached_property
    def rim(self) -> list[Cell]:
        """The free cells that can be lettered, if they are still undecided."""
        rows = (0, self.board.rows - 1)
        return sorted(c for c, pairs in self.pairs.items() if c[0] in rows and len(pairs) > 1)

    @property
    def either_or(self) -> list[Cell]:
        return [cell for cell in self.rim if len(self.pairs[cell]) == 2]

    @property
    def forced(self) -> list[Placement]:
        return [each[0] for each in (*self.places.values(), *self.pairs.values()) if len(each) == 1]

    def tiles(self, placements: Iterable[Placement]) -> tuple[Tile, ...]:
        return tuple(dict.fromkeys(map(self.board.tile_at, placements)))

    def around(self, cells: Iterable[Cell]) -> tuple[Placement, ...]:
        return tuple(dict.fromkeys(each for cell in cells for each in self.pairs[cell]))

    def elsewhere(self, tiles: Iterable[Tile], cells: Iterable[Cell]) -> tuple[Placement, ...]:
        near = self.around(cells)
        return tuple(each for tile in tiles for each in self.places[tile] if each not in near)

    def after(self, *placements: Placement) -> "Position":
        return Position(self.board, (*self.drawn, *placements), self.ruled_out)

    def panel(self, sentence: str, lettered: tuple[Cell, ...] = (), **marks: Any) -> Panel:
        fresh = {cell for placement in marks.get("fresh", ()) for cell in placement}
        old = tuple(p for p in self.uncovered if p not in self.open and fresh.isdisjoint(p))
        marks.setdefault("shaded", lettered)
        return Panel(sentence, lettered=lettered, drawn=self.drawn, old_crosses=old, **marks)


def only_place(at: Position) -> Iterator[Panels]:
    for tile, places in at.places.items():
        if len(places) > 1 or tile[0] != tile[1]:
            continue
        then = at.after(*places)
        for cell in at.rim:
            pair = then.pairs.get(cell, ())
            if len(pair) == 1 and (others := then.elsewhere(then.tiles(pair), [cell])):
                crosses = tuple(each for each in others if set(each).isdisjoint(pair[0]))
                if crosses:
                    yield (
                        at.panel("one_place", tiles=(tile,), shaded=places[0], links=places),
                        at.panel("then_one_partner", (cell,), fresh=places, links=pair),
                        then.panel("used_up", tiles=at.tiles(pair), fresh=pair, crosses=crosses),
                    )


def room_for_domino(at: Position) -> Iterator[Panels]:
    for tile, places in at.places.items():
        for cell in at.rim:
            others = tuple(each for each in at.pairs[cell] if each not in places)
            if len(places) == 2 and all(cell in each for each in places) and others:
                yield (
                    at.panel("two_places", (cell,), tiles=(tile,), links=places),
                    at.panel("blocks_both", (cell,), tried=others[:1]),
                    at.panel("keep_cell", (cell,), tiles=(tile,), links=places, crosses=others),
                )


def same_either_way(at: Position) -> Iterator[Panels]:
    for cell in at.either_or:
        pairs, tiles = at.pairs[cell], at.tiles(at.pairs[cell])
        if len(tiles) == 1 and (crosses := at.elsewhere(tiles, [cell])):
            yield (
                at.panel("two_partners", (cell,), links=pairs),
                at.panel("same_either_way", (cell,), tiles=tiles, links=pairs),
                at.panel("nowhere_else", (cell,), tiles=tiles, links=pairs, crosses=crosses),
            )


def room_for_cell(at: Position) -> Iterator[Panels]:
    for cell in at.either_or:
        for taken, left in permutations(at.pairs[cell]):
            tiles = at.tiles([left, taken])
            for tried in at.elsewhere(tiles[:1], [cell]):
                if len(tiles) == 2 and set(tried) & set(taken):
                    yield (
                        at.panel("two_dominoes", (cell,), tiles=tiles, links=at.pairs[cell]),
                        at.panel("takes_both", (cell,), tiles=tiles, tried=(tried,)),
                        at.panel("no_partner", (cell,), crosses=(tried,)),
                    )


def twins(at: Position) -> Iterator[Panels]:
    for cells in combinations(at.either_or, 2):
        near = at.around(cells)
        for tried in at.open:
            left = tuple(each for each in near if set(each).isdisjoint(tried))
            if tried in near or len(near) != 4 or len({c for each in left for c in each}) != 4:
                continue
            tiles = at.tiles(left)
            one_each = all(len(set(at.pairs[cell]) & set(left)) == 1 for cell in cells)
            if one_each and len(tiles) == 1 and tiles != at.tiles([tried]):
                yield (
                    at.panel("two_partners_each", cells, links=near),
                    at.panel("forces_twins", cells, tiles=tiles, tried=(tried,), links=left),
                    at.panel("only_one", cells, tiles=tiles, crosses=(tried,)),
                )


def parity(at: Position) -> Iterator[Panels]:
    block = ((0, 0), (0, 1), (1, 0), (1, 1))
    if not all(cell in at.pairs for cell in block):
        return
    exits = tuple(each for each in at.uncovered if len(set(each) & set(block)) == 1)
    if len(exits) == 1 and exits[0] in at.open:
        shut_in = tuple(cell for cell in block if cell not in exits[0])
        yield (
            at.panel("one_way_out", shaded=block, links=exits),
            at.panel("shuts_in", shaded=shut_in, tried=exits),
            at.panel("one_left_over", shaded=shut_in, crosses=exits),
        )


def _groups(at: Position, count: int) -> Iterator[tuple[tuple[Cell, ...], tuple[Tile, ...]]]:
    """Cells of one face that have just two tiles between them. A double comes first."""
    narrow = [cell for cell in at.rim if len(at.tiles(at.pairs[cell])) == 2]
    for cells in combinations(narrow, count):
        tiles = at.tiles(at.around(cells))
        if len(tiles) == 2 and len({at.board[cell] for cell in cells}) == 1:
            yield cells, tuple(sorted(tiles, key=lambda tile: (tile[0] != tile[1], tile)))


def group(at: Position) -> Iterator[Panels]:
    for cells, tiles in _groups(at, 2):
        crosses, (first, second) = at.elsewhere(tiles, cells), cells
        if crosses and cells not in at.open:
            yield (
                at.panel("two_dominoes", (first,), tiles=tiles, links=at.pairs[first]),
                at.panel("same_two", cells, links=at.pairs[second]),
                at.panel("spoken_for", cells, tiles=tiles, crosses=crosses),
            )


def double_inside(at: Position) -> Iterator[Panels]:
    for cells, tiles in _groups(at, 3):
        inside = tuple(each for each in at.open if set(each) <= set(cells))
        if inside and (crosses := at.elsewhere(tiles, cells)):
            yield (
                at.panel("three_cells", cells, tiles=tiles, links=at.around(cells)),
                at.panel("double_inside", cells, tiles=tiles, links=inside),
                at.panel("spoken_for", cells, tiles=tiles, crosses=crosses),
            )


def double_touches(at: Position) -> Iterator[Panels]:
    for cells, tiles in _groups(at, 2):
        if cells in at.open and (crosses := at.elsewhere(tiles[:1], cells)):
            tried = tuple(next(p for p in at.pairs[c] if p in at.places[tiles[1]]) for c in cells)
            yield (
                at.panel("two_cells", cells, tiles=tiles, links=at.around(cells)),
                at.panel("without_double", cells, tiles=tiles, tried=tried),
                at.panel("double_needed", cells, tiles=tiles, crosses=crosses),
            )


def chain(at: Position) -> Iterator[Panels]:
    for cells in permutations(at.either_or, 3):
        for first, other in permutations(at.pairs[cells[0]]):
            tried = [first]
            for cell in cells[1:]:
                covered = {each for placement in tried for each in placement}
                left = [each for each in at.pairs[cell] if covered.isdisjoint(each)]
                if len(left) != 1 or all(set(p).isdisjoint(tried[-1]) for p in at.pairs[cell]):
                    break
                tried += left
            tiles = at.tiles(tried)
            if len(tried) == 3 and len(tiles) == 2 and at.tiles(tried[2:]) == tiles[:1]:
                yield (
                    at.panel("two_partners", cells[:1], links=at.pairs[cells[0]]),
                    at.panel("follow", cells, tried=tuple(tried)),
                    at.panel("other_way", cells[:1], tiles=tiles, fresh=(other,), crosses=(first,)),
                )
