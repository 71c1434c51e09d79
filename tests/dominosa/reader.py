"""A slow, plain reader who checks each step of a solve against the rules as the docs word them."""

from itertools import combinations

from apps.dominosa.reasons import Reason
from apps.dominosa.rules import Rule


class Reader:
    def __init__(self, board, laid=()):
        self.board, self.tile = board, board.tile_at
        self.open, self.laid = set(board.shape.placements), []
        for placement in laid:
            self.lay(placement)

    def rivals(self, one, other):
        return one != other and bool(set(one) & set(other) or self.tile(one) == self.tile(other))

    def lay(self, placement):
        self.open = {other for other in self.open if not self.rivals(placement, other)}
        self.laid.append(placement)

    def at(self, *cells):
        return {placement for placement in self.open if set(placement) & set(cells)}

    def places_of(self, tile):
        return {placement for placement in self.open if self.tile(placement) == tile}

    def follow(self, step):
        """Fails unless the step follows from the steps before it alone."""
        choices = self.at(*step.cells) if step.cells else self.places_of(step.tiles[0])
        assert step.rule is Rule.PARITY or set(step.options) == choices
        if step.places:
            assert choices == {step.places}
            assert step.tiles == (self.tile(step.places),)
            self.lay(step.places)
            return
        assert step.strikes
        for struck in step.strikes:
            assert struck in self.open
            assert self.justifies(step, struck, choices), step
        self.open -= set(step.strikes)

    def justifies(self, step, struck, choices):
        match step.rule:
            case Rule.STARVATION:
                return all(self.rivals(struck, choice) for choice in choices)
            case Rule.TWINS:
                kept = [self.at(cell) - self.at(*struck) for cell in step.cells]
                tiles = {self.tile(placement) for placement in kept[0] | kept[1]}
                apart = not kept[0] & kept[1] and not set(struck) & set(step.cells)
                return apart and tiles == set(step.tiles) and len(tiles) == 1
            case Rule.PARITY:
                exits = {choice for choice in choices if not set(choice) <= set(step.cells)}
                return exits == {struck} and len(step.cells) % 2 == 0
            case Rule.CHAIN:
                return self.chain_justifies(step, struck)
        named = set(step.tiles) == set(map(self.tile, choices))
        return named and struck in self.struck_by_group(step.cells, step.rule)

    def struck_by_group(self, cells, rule):
        (face,) = {self.board[cell] for cell in cells}
        choices, double = self.at(*cells), (face, face)
        tiles = set(map(self.tile, choices))
        inside = {choice for choice in choices if set(choice) <= set(cells)}
        outside = {placement for placement in self.open - choices if self.tile(placement) in tiles}
        if rule is Rule.GROUP:
            return outside if not inside and len(tiles) == len(cells) else set()
        if inside and len(tiles) == len(cells) - 1:
            return outside | (self.places_of(double) - inside)
        return outside & self.places_of(double) if inside and len(tiles) == len(cells) else set()

    def smallest_group(self, rule):
        """How many cells the smallest group that strikes anything has, found by trying them all."""
        bare = sorted(set(self.board.cells) - {cell for pair in self.laid for cell in pair})
        for count in range(1, self.board.size + 3):
            for face in range(self.board.size + 1):
                cells = [cell for cell in bare if self.board[cell] == face]
                if any(self.struck_by_group(group, rule) for group in combinations(cells, count)):
                    return count
        return None

    def chain_justifies(self, step, struck):
        either_ors = step.cells[step.reason is Reason.CHAIN_STARVES :]
        pairs = [self.at(cell) for cell in either_ors]
        assert all(len(pair) == 2 for pair in pairs)
        shared = step.reason is Reason.CHAINS_SHARE
        chain, opposite = {min(pairs[0]) if shared else struck}, set()
        for _ in pairs:
            opposite |= {link for pair in pairs if pair & chain for link in pair - chain}
            chain |= {link for pair in pairs if pair & opposite for link in pair - opposite}
        tiles = [self.tile(link) for link in chain]
        if shared:
            in_both = self.tile(struck) in set(tiles) & set(map(self.tile, opposite))
            return in_both and struck not in chain | opposite
        if step.reason is Reason.CHAIN_REPEATS:
            return tiles.count(step.tiles[0]) > 1
        starved = self.at(step.cells[0])
        return not starved & chain and set(map(self.tile, starved)) <= set(tiles)
