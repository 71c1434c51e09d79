"""Domino Logic's rules, in the book's own faces and for its own sizes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from apps.dominosa.board import Board, Difficulty, Tiling, tile_set
from apps.dominosa.phrases import name_tile
from apps.figures.faces.style import FaceStyle
from apps.games.logic.sketches import key_sketcher, row_sketcher, set_sketcher
from apps.typesetting.layout.text import Run
from apps.typesetting.pages.page import PageKind
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Illustration, Paragraph, numbered

if TYPE_CHECKING:
    from apps.games.logic.pages import LogicGame

# A board of the smallest size, with its only solution.
SPECIMEN = Board(((1, 0, 2, 1), (0, 0, 2, 2), (0, 1, 1, 2)))
SPECIMEN_TILING: Tiling = (
    ((0, 0), (0, 1)),
    ((0, 2), (0, 3)),
    ((1, 0), (2, 0)),
    ((1, 1), (1, 2)),
    ((1, 3), (2, 3)),
    ((2, 1), (2, 2)),
)


def rules_chapter(games: Sequence["LogicGame"]) -> Chapter:
    faces, design = games[0].faces, games[0].design
    one_way, other_way = name_tile((1, 2), faces.name), name_tile((2, 1), faces.name)
    blocks: list[Block] = [
        Paragraph(
            "A whole set of dominoes has been pushed together, and the edges of the tiles have "
            "been erased. Only their faces are left. Your task is to draw the tiles back in."
        ),
        Illustration(
            row_sketcher(SPECIMEN, ((), SPECIMEN_TILING), faces, design, cell_em=2.4),
            "A very small puzzle, and its solution",
            share=0.2,
        ),
        *numbered(
            [
                "A tile covers **two cells that share a side**, across or down.",
                "**Every cell** belongs to exactly one tile.",
                (
                    Run("Every tile", bold=True),
                    Run(" of the set is used exactly once. It may lie either way around: "),
                    Run(f"{one_way} and {other_way} are the same tile."),
                ),
            ]
        ),
        Paragraph(" ".join(_promises(games))),
        *_faces_and_sets(games),
    ]
    return Chapter("How to Play Domino Logic", PageKind.RULES, blocks)


def _promises(games: Sequence["LogicGame"]) -> Iterator[str]:
    levels = {level for game in games for level in game.levels}
    if levels != {Difficulty.AMBIGUOUS}:
        subject = "An ordinary puzzle" if Difficulty.AMBIGUOUS in levels else "Each puzzle"
        logic = "" if Difficulty.BEYOND in levels else ", which you can reach without guessing"
        yield f"{subject} has exactly one solution{logic}."
    if Difficulty.AMBIGUOUS in levels:
        yield "A puzzle marked Ambiguous has several solutions, and tells you how many to find."
    if any(not shape.is_rectangle for game in games for shape in game.shapes):
        yield "Some boards are shaped: no tile covers a gap or a shaded hole."
    if any(game.section.tile_stack != "none" for game in games):
        yield "The tile stack by the board lists the whole set, so tick off each tile as you go."


def _faces_and_sets(games: Sequence["LogicGame"]) -> Iterator[Block]:
    """A lone note on the faces goes with the lone set, and needs no heading of its own."""
    first_with = {size: game for game in reversed(games) for size in game.sizes}
    notes = list(_faces(games))
    several = len(first_with) > 1
    if several or len(notes) > 1:
        yield from (Heading("The faces"), *notes)
        notes = []
    for size, game in sorted(first_with.items()):
        which = f"double-{size} puzzle" if several else "puzzle"
        note = f"{game.faces.note(size)} " if notes else ""
        text = f"{note}Each {which} hides these {len(tile_set(size))} tiles."
        yield Heading(f"The double-{size} set")
        yield Paragraph((Run(text),), leads_on=True)
        yield Illustration(
            set_sketcher(size, game.faces, game.design),
            in_series=several,
            align=0 if several else 0.5,
            least_share=0,
        )


def _faces(games: Sequence["LogicGame"]) -> Iterator[Block]:
    sizes: dict[FaceStyle, set[int]] = {}
    for game in games:
        sizes.setdefault(game.faces, set()).update(game.sizes)
    if len(sizes) > 1:
        yield Paragraph("The faces change from one section to another. The rules do not.")
    for faces, used in sizes.items():
        size = max(used)
        note = faces.note(size) + (" A smaller set stops sooner." if len(used) > 1 else "")
        label = [Run(f"{faces.label}. ", bold=True)] if len(sizes) > 1 else []
        # Hints and lessons call pictures and shapes by name.
        names = {face: faces.name(face) for face in range(size + 1)}
        named = not faces.characters and names[0] != "0"
        yield Paragraph((*label, Run(note)), leads_on=named)
        if named:
            yield Illustration(key_sketcher(faces, size, names, games[0].design))
