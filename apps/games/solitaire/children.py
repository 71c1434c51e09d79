"""Domino Solitaire for children: a chain that grows, picture by picture."""

from collections.abc import Iterator, Sequence

from apps.games.solitaire.chain import LARGEST_CELL_PT, chain_sketcher
from apps.games.solitaire.pages import SolitairePages
from apps.games.solitaire.rules import about_challenges, about_faces
from apps.solitaire.table.winding import wind
from apps.typesetting.prose.blocks import Block, Chapter, Paragraph
from apps.typesetting.prose.picture_lesson import Step, picture_lesson

_FOUNDATION = (2, 5)
_MOVES = ((5, 3), (2, 6), (3, 3))


def children_chapter(sections: Sequence[SolitairePages]) -> Chapter:
    first = sections[0]
    say = first.wording.say
    texts = (
        say("first_game_start"),
        say("first_game_match"),
        say("first_game_either_end"),
        say("first_game_double"),
    )
    steps = []
    for laid, text in enumerate(texts):
        chain = wind(_FOUNDATION, _MOVES[:laid], columns=14)
        steps.append(Step(chain_sketcher(first.dominoes, [chain], LARGEST_CELL_PT), text))
    return picture_lesson(say("solitaire_rules_title"), steps, list(_closing(sections)))


def _closing(sections: Sequence[SolitairePages]) -> Iterator[Block]:
    design = sections[0].design
    say = design.wording.say
    rules = [say("first_game_draw")]
    if any(section.variant.rules.branching for section in sections):
        rules.append(say("first_game_branching"))
    yield Paragraph(" ".join(rules))
    yield Paragraph(" ".join(about_challenges(sections, design.wording)))
    by_size = sorted(sections, key=lambda section: section.size)
    for dominoes in {section.faces: section.dominoes for section in by_size}.values():
        yield from about_faces(dominoes, design)
