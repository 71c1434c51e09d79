"""A worked game: a short deal, played turn by turn through its one trap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from apps.dominosa.telling import Teller
from apps.games.solitaire.chain import Dominoes, chain_sketcher
from apps.games.solitaire.deal import deal_sketcher
from apps.solitaire.deal import Deal, Move, tile_of
from apps.solitaire.game import Game, replay
from apps.solitaire.table.branches import spread
from apps.solitaire.table.pieces import CELL, Area, Piece, transposed
from apps.solitaire.table.winding import wind
from apps.solitaire.variants import Rules
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Illustration, Paragraph

# No wider than the narrowest room that a challenge gives to write in.
_BRANCHING_TABLE = Area(0, 0, 9 * CELL, 13 * CELL)
_WINDING_COLUMNS = (17, 14, 12, 10)


@dataclass(frozen=True)
class WorkedGame:
    """The tile of `trap_turn` fits two ends, and loses if it is laid the other way round."""

    deal: Deal
    line: tuple[Move, ...]
    trap_turn: int

    def layouts(self) -> list[Sequence[Piece]]:
        """The finished chain, in shapes for wide pages and then for narrow ones."""
        foundation = self.deal.foundation
        if not self.deal.rules.branching:
            return [wind(foundation, self.line, columns) for columns in _WINDING_COLUMNS]
        pieces = spread(foundation, self.line, table=_BRANCHING_TABLE)
        assert pieces is not None
        return [transposed(pieces), pieces]


def _moves(text: str) -> tuple[Move, ...]:
    return tuple((int(word[0]), int(word[1])) for word in text.split())


SINGLE_GAME = WorkedGame(
    Deal(Rules(4, 4), (2, 4), _moves("01 04 11 33"), _moves("22 34 23 44 14 12 02 13 00 03")),
    _moves("40 01 11 22 23 33 34 44 41 12 20 13 00 30"),
    trap_turn=10,
)
BRANCHING_GAME = WorkedGame(
    Deal(
        Rules(4, 4, branching=True),
        (2, 3),
        _moves("01 14 22 24"),
        _moves("04 00 34 33 11 44 12 13 02 03"),
    ),
    _moves("22 24 41 10 04 34 44 21 11 13 33 20 00 03"),
    trap_turn=7,
)


def example_chapter(section_dominoes: Dominoes, design: Design) -> Chapter:
    """In the faces of a section, and by its rules as far as a small set has them."""
    worked = BRANCHING_GAME if section_dominoes.rules.branching else SINGLE_GAME
    deal, say = worked.deal, design.wording.say
    dominoes = replace(section_dominoes, rules=deal.rules)
    teller = Teller(design.wording, dominoes.faces.name)
    layouts, before = worked.layouts(), worked.trap_turn - 1
    turns = [Paragraph(text, f"{turn}.", 1) for turn, text in enumerate(_turns(worked, teller), 1)]
    ends = sorted(set(replay(deal, worked.line[: before - 1]).ends))
    opening = [say("solitaire_worked_opening", deal.rules.tile_count)]
    if deal.rules.branching:
        opening.append(say("solitaire_worked_branching"))
    blocks: list[Block] = [
        Paragraph(" ".join(opening)),
        Illustration(deal_sketcher(dominoes, design.style("label"), deal)),
        *turns[:before],
        Heading(say("solitaire_worked_trap_heading")),
        Illustration(
            chain_sketcher(dominoes, [pieces[:before] for pieces in layouts]),
            say(
                "solitaire_worked_so_far",
                turn=before,
                ends=design.wording.listed([teller.name_face(end) for end in ends]),
            ),
            least_share=0.8,
        ),
        turns[before],
        Heading(say("solitaire_worked_finish_heading")),
        *turns[before + 1 :],
        Illustration(
            chain_sketcher(dominoes, layouts), say("solitaire_worked_won", deal.rules.tile_count)
        ),
    ]
    return Chapter(say("solitaire_worked_title"), PageKind.WORKED_EXAMPLE, blocks)


def _turns(worked: WorkedGame, teller: Teller) -> Iterator[str]:
    say, game = teller.wording.say, Game.start(worked.deal)
    yield say("solitaire_worked_foundation", tile=teller.tile(worked.deal.foundation))
    for turn, move in enumerate(worked.line, start=2):
        ready = game.draw_to_fit()
        sentences = []
        if drawn := worked.deal.boneyard[game.drawn : ready.drawn]:
            tiles = [say("tile_in_list", tile=teller.tile(tile)) for tile in drawn]
            sentences.append(say("solitaire_worked_draw", tiles=teller.wording.listed(tiles)))
        sentences.append(_laying(ready, move, turn == worked.trap_turn, teller))
        yield " ".join(sentences)
        game = ready.lay(move)


def _laying(game: Game, move: Move, is_trap: bool, teller: Teller) -> str:
    say, tile = teller.wording.say, teller.tile(tile_of(move))
    end, other = map(teller.name_face, move)
    if is_trap and game.deal.rules.branching:
        double = teller.tile((move[1], move[1]))
        return say(
            "solitaire_worked_trap_branching", tile=tile, end=end, other=other, double=double
        )
    if is_trap:
        return say("solitaire_worked_trap", tile=tile, end=end, other=other)
    if move[0] != move[1]:
        return say("solitaire_worked_lay", tile=tile, end=end)
    if len(game.moves) > 1:
        return say("solitaire_worked_double_first", tile=tile)
    return say("solitaire_worked_double", tile=tile)
