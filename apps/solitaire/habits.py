"""Ways of choosing a move, some with the boneyard in view. The tips are measured on these."""

from collections.abc import Callable, Sequence

from apps.solitaire.deal import Deal, Move
from apps.solitaire.playouts import Habit

Moves = Sequence[Move]


def _best(moves: Moves, merit: Callable[[Move], int]) -> Moves:
    merits = [merit(move) for move in moves]
    most = max(merits)
    return [move for move, its in zip(moves, merits, strict=True) if its == most]


def doubles_first(moves: Moves, table: Moves) -> Moves:
    return [move for move in moves if move[0] == move[1]] or moves


def doubles_last(moves: Moves, table: Moves) -> Moves:
    return _best(moves, lambda move: move[0] != move[1])


def heavy_first(moves: Moves, table: Moves) -> Moves:
    return _best(moves, sum)


def leave_the_least_laid(moves: Moves, table: Moves) -> Moves:
    """Leave open the face that is on the fewest tiles of the table."""
    return _best(moves, lambda move: -sum(move[1] in tile for tile in table))


def wait_for_doubles(moves: Moves, table: Moves) -> Moves:
    """Cover a face whose double is already down, sooner than one whose double is still to come."""
    return _best(moves, lambda move: (move[0], move[0]) in table)


def steer_to_next_double(deal: Deal) -> Habit:
    """Open the face of the next double in the boneyard, and do not cover it."""
    doubles = [tile for tile in deal.boneyard if tile[0] == tile[1]]

    def habit(moves: Moves, table: Moves) -> Moves:
        face = next((tile[0] for tile in doubles if tile not in table), None)
        return _best(moves, lambda move: (move[1] == face) - (move[0] == face))

    return habit


def in_turn(*habits: Habit) -> Habit:
    """Each habit chooses among the moves that the one before it left."""

    def combined(moves: Moves, table: Moves) -> Moves:
        for habit in habits:
            if len(moves) > 1:
                moves = habit(moves, table)
        return moves

    return combined
