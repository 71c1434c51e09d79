"""A book's settings in, the manuscript that its pages are planned from out."""

from collections.abc import Sequence

from apps.book.puzzles import BookPuzzle
from apps.book.spec import BookSpec
from apps.games.registry import GAMES
from apps.typesetting.manuscript import Manuscript, Section
from apps.wording.catalog import english

# A book's puzzles, section by section.
Made = Sequence[Sequence[BookPuzzle]]


def manuscript_of(spec: BookSpec, made: Made | None = None) -> Manuscript:
    """A book that is already `made` needs no solver: its puzzles say what each place holds."""
    sections = []
    for index, settings in enumerate(spec.sections):
        game = GAMES[settings.kind]
        recipes = game.recipes_of(settings, made[index]) if made else game.recipes(settings)
        sections.append(Section(game, recipes))
    return Manuscript(spec, tuple(sections), english())
