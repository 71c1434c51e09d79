"""Games and faces as the templates draw them. A scene holds nothing of the boneyard."""

from collections import Counter
from dataclasses import dataclass

from apps.figures.faces.style import FaceStyle
from apps.figures.svg import to_svg
from apps.figures.tiles import face_figure
from apps.solitaire.deal import Tile, tile_of
from apps.solitaire.game import Game
from apps.solitaire.table.branches import spread_outward
from apps.solitaire.table.pieces import CELL, Area, Piece, Point
from apps.solitaire.table.winding import end_turns, wind_outward

# 30 pt are the 40 units of the symbols' view box in play/_faces.html.
FACE_PT = 30
# The table is never drawn smaller than this, so that a few tiles do not fill the screen.
LEAST_TABLE = Area(-6 * CELL, -5, 6 * CELL, 5)


def face_pictures(faces: FaceStyle, size: int) -> list[str]:
    return [to_svg(face_figure(face, faces, FACE_PT, size)) for face in range(size + 1)]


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
    pieces: tuple[Piece, ...]
    open_cells: tuple[Area, ...]
    view: Area
    hand: tuple[HeldTile, ...]
    ends: tuple[OpenEnd, ...]
    description: str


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
        tuple(Area.of_cells(point, point) for point in open_points if not game.over),
        Area.around([LEAST_TABLE, *(piece.area.grown(1) for piece in pieces)]),
        tuple(hand),
        tuple(OpenEnd(face, game.name_face(face), count) for face, count in ends),
        "On the table: " + ", ".join(game.name(tile_of(piece.faces)) for piece in pieces),
    )


def _table(game: Game) -> tuple[tuple[Piece, ...], list[Point]]:
    """The pieces, and the middles of the cells that can be built on."""
    foundation, rules = game.deal.foundation, game.deal.rules
    if rules.branching:
        tree, pieces = spread_outward(foundation, game.line)
        hosts = [(pieces[it], face) for face in set(game.ends) for it in tree.hosts(face)]
    else:
        pieces = wind_outward(foundation, game.line, columns=2 * rules.size + 3)
        hosts = [(pieces[number - 1], face) for number, face in end_turns(foundation, game.line)]
    points = {
        point
        for piece, face in hosts
        for point, shown in zip((piece.near, piece.far), piece.faces, strict=True)
        if shown == face
    }
    return pieces, sorted(points)
