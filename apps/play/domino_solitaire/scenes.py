"""Games as the templates draw them. A scene holds nothing of the boneyard."""

from collections import Counter
from dataclasses import dataclass, replace

from apps.solitaire.deal import Move, Tile, tile_of
from apps.solitaire.game import Game
from apps.solitaire.table.branches import spread, spread_outward
from apps.solitaire.table.pieces import CELL, Area, Piece, Point, tag_pieces
from apps.solitaire.table.winding import end_turns, wind, wind_outward

# The table is never drawn smaller than this, so that a few tiles do not fill the screen.
LEAST_TABLE = Area(-6 * CELL, -5, 6 * CELL, 5)
LINE_COLUMNS = range(12, 25)


@dataclass(frozen=True)
class HeldTile:
    """`moves` are the legal ways to lay it, as the form spells them."""

    faces: Tile
    name: str
    moves: tuple[str, ...]
    just_drawn: bool

    @property
    def key(self) -> str:
        return f"{self.faces[0]}-{self.faces[1]}"


@dataclass(frozen=True)
class OpenEnd:
    face: int
    name: str
    count: int


@dataclass(frozen=True)
class Scene:
    """`open_cells` come with their faces, and `numbers` with the places to write them in."""

    pieces: tuple[Piece, ...]
    open_cells: tuple[tuple[Area, int], ...]
    view: Area
    hand: tuple[HeldTile, ...]
    ends: tuple[OpenEnd, ...]
    description: str
    numbers: tuple[tuple[int, Point], ...] = ()


def scene_of(game: Game) -> Scene:
    pieces, open_points = _table(game)
    newest = game.deal.boneyard[game.drawn - 1] if game.drawn else None
    moves = () if game.over else game.moves
    hand = (
        HeldTile(
            tile,
            game.name(tile),
            tuple(f"{move[0]}-{move[1]}" for move in moves if tile_of(move) == tile),
            tile == newest,
        )
        for tile in game.hand
    )
    ends = sorted(Counter(game.ends).items())
    return Scene(
        pieces,
        tuple((Area.of_cells(it, it), face) for it, face in open_points if not game.over),
        Area.around([LEAST_TABLE, *(piece.area.grown(1) for piece in pieces)]),
        tuple(hand),
        tuple(OpenEnd(face, game.name_face(face), count) for face, count in ends),
        "On the table: " + ", ".join(game.name(tile_of(piece.faces)) for piece in pieces),
    )


def line_scene(game: Game, line: tuple[Move, ...]) -> Scene:
    """A game that is following a winning line, laid out and numbered as a book's answer is.

    The whole line is laid out first, so nothing shifts from one move to the next.
    """
    foundation, rules = game.deal.foundation, game.deal.rules
    if rules.branching:
        pieces = spread(foundation, line) or spread_outward(foundation, line)[1]
    else:
        # The squarest table gives large tiles on a phone as well as at a desk.
        pieces = min((wind(foundation, line, columns) for columns in LINE_COLUMNS), key=_span)
    table = Area.around(piece.area.grown(CELL) for piece in pieces)
    tags = tag_pieces(pieces, table) or {}
    # A fresh deal's chain may be too crowded for numbers beside its tiles. They then go on them.
    places = {it.number: tags[it.number].middle if tags else it.middle for it in pieces}
    scene = scene_of(game)
    return replace(
        scene,
        pieces=tuple(piece for piece in pieces if piece.number <= game.laid),
        open_cells=(),
        hand=() if game.won else scene.hand,
        view=Area.around([*(it.area for it in pieces), *(it.area for it in tags.values())]),
        numbers=tuple((number, places[number]) for number in range(1, game.laid + 1)),
    )


def _span(pieces: tuple[Piece, ...]) -> int:
    area = Area.around(piece.area for piece in pieces)
    return max(area.width, area.height)


def _table(game: Game) -> tuple[tuple[Piece, ...], list[tuple[Point, int]]]:
    """The pieces, and the middle and the face of each cell that can be built on."""
    foundation, rules = game.deal.foundation, game.deal.rules
    if rules.branching:
        tree, pieces = spread_outward(foundation, game.line)
        hosts = [(pieces[it], face) for face in set(game.ends) for it in tree.hosts(face)]
    else:
        pieces = wind_outward(foundation, game.line, columns=2 * rules.size + 3)
        hosts = [(pieces[number - 1], face) for number, face in end_turns(foundation, game.line)]
    points = {
        (point, face)
        for piece, face in hosts
        for point, shown in zip((piece.near, piece.far), piece.faces, strict=True)
        if shown == face
    }
    return pieces, sorted(points)
