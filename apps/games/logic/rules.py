"""Domino Logic's rules, in the book's own faces and for its own sizes."""

from collections.abc import Iterator, Sequence

from apps.dominosa.board import Board, Difficulty, Tiling, tile_set
from apps.figures.faces.style import FaceStyle
from apps.games.logic.pages import LogicPages, level_names
from apps.games.logic.sketches import key_sketcher, row_sketcher, set_sketcher
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Run
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Illustration, Paragraph, numbered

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


def rules_chapter(games: Sequence[LogicPages]) -> Chapter:
    faces, design = games[0].faces, games[0].design
    say, teller = design.wording.say, games[0].teller
    blocks: list[Block] = [
        Paragraph(say("rules_opening")),
        Illustration(
            row_sketcher(SPECIMEN, ((), SPECIMEN_TILING), faces, design, cell_em=2.4),
            say("rules_figure"),
            share=0.2,
        ),
        *numbered(
            [
                say("rules_two_cells"),
                say("rules_every_cell"),
                say("rules_every_tile", tile=teller.tile((1, 2)), turned=teller.tile((2, 1))),
            ]
        ),
        Paragraph(" ".join(promises(games))),
        *_faces_and_sets(games),
    ]
    return Chapter(say("rules_title"), PageKind.RULES, blocks)


def promises(games: Sequence[LogicPages]) -> Iterator[str]:
    levels = {level for game in games for level in game.levels}
    wording = games[0].design.wording
    say, may_guess = wording.say, Difficulty.BEYOND in levels
    if Difficulty.AMBIGUOUS not in levels:
        yield say("rules_one_solution" if may_guess else "rules_one_solution_no_guessing")
    else:
        if len(levels) > 1:
            yield say(
                "rules_ordinary_solution" if may_guess else "rules_ordinary_solution_no_guessing"
            )
        yield say("rules_several_solutions", level=level_names(games)[Difficulty.AMBIGUOUS])
    if any(not shape.is_rectangle for game in games for shape in game.shapes):
        yield say("rules_shaped_boards")
    if any(recipe.given for game in games for recipe in game.recipes):
        yield say("rules_given_tiles")
    if any(game.section.tile_stack != "none" for game in games):
        yield say("rules_tile_stack")


def _faces_and_sets(games: Sequence[LogicPages]) -> Iterator[Block]:
    """A book with one set has its notes under that set's heading, to keep the rules short."""
    first_with = {size: game for game in reversed(games) for size in game.sizes}
    say = games[0].design.wording.say
    notes = list(_faces(games))
    several = len(first_with) > 1
    if several:
        yield from (Heading(say("rules_faces_heading")), *notes)
        notes = []
    for size, game in sorted(first_with.items()):
        count = len(tile_set(size))
        text = say("rules_set_of_several" if several else "rules_set", count=count, size=size)
        yield Heading(say("rules_set_heading", size=size))
        if len(notes) == 1:
            text = f"{game.faces.note(size)} {text}"
        else:
            yield from notes
        yield Paragraph((Run(text),), leads_on=True)
        yield Illustration(
            set_sketcher(size, game.faces, game.design),
            in_series=several,
            align=0 if several else 0.5,
            least_share=0,
        )


def _faces(games: Sequence[LogicPages]) -> Iterator[Block]:
    say = games[0].design.wording.say
    sizes: dict[FaceStyle, set[int]] = {}
    for game in games:
        sizes.setdefault(game.faces, set()).update(game.sizes)
    if len(sizes) > 1:
        yield Paragraph(say("rules_faces_change"))
    for faces, used in sizes.items():
        size = max(used)
        note = faces.note(size)
        if len(used) > 1:
            note = f"{note} {say('rules_smaller_set')}"
        heading = say("run_in_heading", heading=faces.title)
        label = [Run(f"{heading} ", bold=True)] if len(sizes) > 1 else []
        # Hints and lessons call pictures and shapes by name.
        names = {face: faces.name(face) for face in range(size + 1)}
        named = not faces.characters and names[0] != "0"
        yield Paragraph((*label, Run(note)), leads_on=named)
        if named:
            yield Illustration(key_sketcher(faces, size, names, games[0].design))
