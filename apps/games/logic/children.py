"""Domino Logic for children: the smallest puzzle, solved in six pictures."""

from collections.abc import Iterator, Sequence

from apps.dominosa.board import Difficulty
from apps.dominosa.lessons import Panel
from apps.figures.panels import Lettering
from apps.games.logic.pages import LogicPages
from apps.games.logic.rules import SPECIMEN, SPECIMEN_TILING, promises
from apps.games.logic.sketches import key_sketcher, panel_sketcher, set_sketcher
from apps.typesetting.layout.text import Run
from apps.typesetting.prose.blocks import Block, Chapter, Illustration, Paragraph, Sketcher
from apps.typesetting.prose.picture_lesson import Step, picture_lesson

# The specimen's faces:   1 0 2 1
#                         0 0 2 2
#                         0 1 1 2
_DOUBLE = ((2, 1), (2, 2))
_CORNERS = (((1, 0), (2, 0)), ((1, 3), (2, 3)))
_REPEAT = ((0, 1), (1, 1))
_CELL_EM = 4


def children_chapter(games: Sequence[LogicPages]) -> Chapter:
    game = games[0]
    say, teller = game.wording.say, game.teller
    no_letters = Lettering((), 0, above=False, below=False)

    def board(panel: Panel) -> Sketcher:
        return panel_sketcher(SPECIMEN, panel, game.faces, game.design, no_letters, _CELL_EM)

    found = (_DOUBLE, *_CORNERS)
    rest = tuple(each for each in SPECIMEN_TILING if each not in found)
    double, repeat = (teller.tile(SPECIMEN.tile_at(each)) for each in (_DOUBLE, _REPEAT))
    steps = [
        (set_sketcher(SPECIMEN.size, game.faces, game.design), say("first_lesson_set")),
        (board(Panel("")), say("first_lesson_hidden")),
        (board(Panel("", fresh=(_DOUBLE,))), say("first_lesson_double", tile=double)),
        (board(Panel("", drawn=(_DOUBLE,), fresh=_CORNERS)), say("first_lesson_corners")),
        (
            board(Panel("", drawn=found, tried=(_REPEAT,), crosses=(_REPEAT,))),
            say("first_lesson_repeat", tile=repeat),
        ),
        (board(Panel("", drawn=found, fresh=rest)), say("first_lesson_done")),
    ]
    return picture_lesson(
        say("rules_title"),
        [Step(sketch, (Run(text),)) for sketch, text in steps],
        list(_closing(games)),
    )


def _closing(games: Sequence[LogicPages]) -> Iterator[Block]:
    sentences = list(promises(games))
    if any(game.levels != (Difficulty.TRIVIAL,) for game in games):
        sentences.append(games[0].wording.say("first_lesson_stuck"))
    yield Paragraph((Run(" ".join(sentences)),))
    # Hints call a publisher's pictures by names that a child could not guess.
    largest = {game.faces: game for game in sorted(games, key=lambda game: game.size)}
    for faces, game in largest.items():
        if faces.pack and game.answers.hints:
            names = {face: faces.name(face) for face in range(game.size + 1)}
            yield Illustration(key_sketcher(faces, game.size, names, game.design))
