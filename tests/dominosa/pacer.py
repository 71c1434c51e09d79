"""A plain second solver, written from the rules as the docs word them, to judge pace and hints.

It works on JSON records, and imports nothing from the engine.
"""

from collections import defaultdict
from itertools import combinations, product

WIDEST_GROUP = 4
LONGEST_CHAIN = 8


def pairs(lists):
    return [frozenset(map(tuple, placement)) for placement in lists]


class Sheet:
    """A board and the placements that are still open. Each rule gives those that it strikes."""

    def __init__(self, grid, laid=()):
        self.face = {
            (row, column): face
            for row, line in enumerate(grid)
            for column, face in enumerate(line)
            if face is not None
        }
        self.size, self.tiles = max(self.face.values()), len(self.face) // 2
        self.tile = {
            frozenset((cell, other)): frozenset((self.face[cell], self.face[other]))
            for cell in self.face
            for other in ((cell[0] + 1, cell[1]), (cell[0], cell[1] + 1))
            if other in self.face
        }
        self.open = set(self.tile)
        self.strike(set())
        for placement in laid:
            self.strike(self.rivals(placement))

    def strike(self, placements):
        self.open -= placements
        self.at, self.places = defaultdict(set), defaultdict(set)
        for placement in self.open:
            self.places[self.tile[placement]].add(placement)
            for cell in placement:
                self.at[cell].add(placement)
        return bool(placements)

    def settled(self):
        return sum(len(places) == 1 for places in self.places.values())

    def is_finished(self):
        return len(self.open) == self.settled() == self.tiles

    def touching(self, cells):
        return set().union(*(self.at[cell] for cell in cells))

    def tiles_of(self, placements):
        return {self.tile[placement] for placement in placements}

    def rivals(self, placement):
        return (self.touching(placement) | self.places[self.tile[placement]]) - {placement}

    def choices(self):
        return [*self.at.values(), *self.places.values()]

    def only_place(self):
        return set().union(*(self.rivals(*each) for each in self.choices() if len(each) == 1))

    def starvation(self):
        return set().union(*(set.intersection(*map(self.rivals, each)) for each in self.choices()))

    def twins(self):
        struck = set()
        for placement in self.open:
            lost = self.touching(placement)
            beside = set().union(*lost) - placement
            for one, other in combinations(beside, 2):
                kept, also = self.at[one] - lost, self.at[other] - lost
                if kept and also and not kept & also and len(self.tiles_of(kept | also)) == 1:
                    struck.add(placement)
        return struck

    def parity(self):
        struck = set()
        for placement in self.open:
            one, other = placement
            side, waiting = {one}, [one]
            while waiting and other not in side:
                reached = set().union(*self.at[waiting.pop()] - {placement}) - side
                side |= reached
                waiting += reached
            if other not in side and len(side) % 2 == 0:
                struck.add(placement)
        return struck

    def basic(self):
        return self.starvation() | self.twins() | self.parity()

    def by_group(self, cells, with_double):
        choices = self.touching(cells)
        tiles = self.tiles_of(choices)
        if len(tiles) > len(cells):
            return set()
        inside = {choice for choice in choices if choice <= set(cells)}
        if bool(inside) != with_double:
            return set()
        outside = set().union(*(self.places[tile] for tile in tiles)) - choices
        if not inside:
            return outside
        doubles = self.places[frozenset([self.face[cells[0]]])]
        return outside & doubles if len(tiles) == len(cells) else outside | (doubles - inside)

    def groups(self, widest=WIDEST_GROUP, with_double=False):
        struck = set()
        for face, count in product(range(self.size + 1), range(1, widest + 1)):
            bare = [c for c in self.face if self.face[c] == face and len(self.at[c]) > 1]
            for cells in combinations(bare, count):
                struck |= self.by_group(cells, with_double)
        return struck

    def any_groups(self):
        return self.groups(self.size + 2)

    def chains(self):
        either_ors = [each for each in self.at.values() if len(each) == 2]
        struck = set()
        for start in set().union(*either_ors):
            chain, opposite = {start}, set()
            for _ in range(LONGEST_CHAIN):
                opposite |= {link for each in either_ors if each & chain for link in each - chain}
                chain |= {
                    link for each in either_ors if each & opposite for link in each - opposite
                }
            if len(chain | opposite) > LONGEST_CHAIN:
                continue
            used = self.tiles_of(chain)
            uncovered = set(self.face) - set().union(*chain)
            if len(used) < len(chain) or any(self.tiles_of(self.at[c]) <= used for c in uncovered):
                struck |= chain
            for tile in used & self.tiles_of(opposite):
                struck |= self.places[tile] - chain - opposite
        return struck

    def extreme(self):
        return self.groups(with_double=True) | self.chains()

    def apply(self, *rules):
        while any(self.strike(rule()) for rule in rules):
            pass
        return self

    def apply_below(self, level):
        rules = [self.only_place, self.basic, self.groups]
        return self.apply(*rules[: ("basic", "hard", "extreme").index(level) + 1])


def solve(grid, level, given=()):
    """The tiles settled by the opening and at each stall, or None if small steps do not finish."""
    sheet = Sheet(grid, given)
    opening, stalls = sheet.apply(sheet.only_place).settled(), []
    own_rules = {"basic": sheet.basic, "hard": sheet.groups, "extreme": sheet.extreme}[level]
    while not sheet.apply_below(level).is_finished():
        if level == "extreme" and sheet.any_groups():
            return None
        if not stalls or sheet.settled() >= stalls[-1] + 2:
            stalls.append(sheet.settled())
        if not sheet.strike(own_rules()):
            return None
    return opening, stalls


def keeps_pace(grid, level, given=()):
    solved = solve(grid, level, given)
    if solved is None:
        return False
    (opening, stalls), sheet = solved, Sheet(grid)
    if opening < len(given) + 2 or not stalls:
        return False
    if sheet.size <= 5:
        return True
    left = sheet.tiles - len(given)
    return (
        len(stalls) >= (3 if sheet.size >= 9 and level != "extreme" else 2)
        and (100 * stalls[0] <= 35 * sheet.tiles or 4 * (stalls[0] - len(given)) <= left)
        and 100 * (stalls[-1] - len(given)) >= (40 if level == "hard" else 50) * left
    )
