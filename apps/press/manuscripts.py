"""A book's settings in, the manuscript that its pages are planned from out."""

from collections.abc import Mapping, Sequence

from apps.book.puzzles import BookPuzzle
from apps.book.spec import BookSpec
from apps.figures.ownfiles.model import NO_FILES, OwnFiles
from apps.games.registry import GAMES
from apps.press.assets import Assets
from apps.typesetting.manuscript import Manuscript, Section
from apps.typesetting.plan.draft import draft_plan
from apps.typesetting.plan.model import Plan
from apps.wording.own import wording_in
from apps.wording.sentences import Wording, literal

# A book's puzzles, section by section.
Made = Sequence[Sequence[BookPuzzle]]


def manuscript_of(
    spec: BookSpec, made: Made | None = None, files: OwnFiles = NO_FILES
) -> Manuscript:
    """A book that is already `made` needs no solver: its puzzles say what each place holds."""
    sections = []
    for index, settings in enumerate(spec.sections):
        game = GAMES[settings.kind]
        recipes = game.recipes_of(settings, made[index]) if made else game.recipes(settings)
        sections.append(Section(game, recipes))
    return Manuscript(spec, tuple(sections), wording_of(spec), dict(files))


def draft_of(spec: BookSpec, assets: Assets) -> Plan:
    """A plan of any length, to try settings with."""
    return draft_plan(manuscript_of(spec, files=assets.files), assets.packs)


def wording_of(spec: BookSpec) -> Wording:
    """The publisher's words come last, so that they stand in any format and voice."""
    return _varied(spec, spec.wording).replaced(spec.wording)


def our_wording(spec: BookSpec) -> Wording:
    """What the book would print without the publisher's words."""
    return _varied(spec, {})


def _varied(spec: BookSpec, own: Mapping[str, str]) -> Wording:
    """Some sentences stand in for others, and the publisher may have replaced those too."""
    wording = wording_in(spec.language, spec.translation).replaced(own)
    if spec.for_children:
        wording = wording.for_children
    if spec.format == 1:
        levels = ("trivial", "basic", "extreme", "ambiguous")
        old = {f"level_{level}": wording.say(f"format_1_level_{level}") for level in levels}
        return wording.replaced({key: literal(text) for key, text in old.items()})
    return wording
