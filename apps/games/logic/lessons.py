"""Domino Logic's tactics and worked examples, from the engine's fixed lessons."""

from collections.abc import Sequence

from apps.dominosa.board import Difficulty
from apps.dominosa.lessons import TOPICS_OF, Lesson, Topic, lesson
from apps.dominosa.rules import Rule, rules_for
from apps.dominosa.telling import tactic_name, tactic_summary
from apps.figures.panels import Lettering
from apps.games.logic.pages import LogicPages, level_names
from apps.games.logic.sketches import easy_cell_pt, panel_sketcher, row_sketcher
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Run
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Illustration, Paragraph
from apps.typesetting.prose.strips import Frame, Strip

# The tactic that ends each worked stall, with its large board and its small one.
_STALLS = {
    Rule.STARVATION: (Topic.BASIC_EXAMPLE, Topic.SMALL_BASIC_EXAMPLE),
    Rule.GROUP: (Topic.HARD_EXAMPLE, Topic.SMALL_HARD_EXAMPLE),
}
# A board that needs more of the page's width than this would take a page for each picture.
_WIDEST_SHARE = 0.62


def _first_sections(games: Sequence[LogicPages]) -> dict[Rule, LogicPages]:
    """The tactics that the book needs, easiest first, each with the first section to need it."""
    first_with = {
        rule: game for game in reversed(games) for level in game.levels for rule in rules_for(level)
    }
    return {rule: first_with[rule] for rule in Rule if rule in first_with}


def tactics_chapter(games: Sequence[LogicPages]) -> Chapter:
    sections, wording = _first_sections(games), games[0].wording
    blocks: list[Block] = [Paragraph(wording.say("tactics_words"))]
    blocks.append(
        Paragraph(wording.say("tactics_opening" if len(sections) > 1 else "tactics_opening_one"))
    )
    for rule, game in sections.items():
        blocks += [
            Heading(tactic_name(rule, wording), level_names(games)[rule.level]),
            Paragraph(tactic_summary(rule, wording), leads_on=True),
        ]
        for number, topic in enumerate(TOPICS_OF[rule]):
            if number:
                other_form = wording.say(f"tactic_also_{topic.name.lower()}")
                blocks.append(Paragraph(other_form, leads_on=True))
            blocks.append(_strip(lesson(topic), game))
    return Chapter(wording.say("tactics_title"), PageKind.TACTICS, blocks)


def worked_example_chapter(games: Sequence[LogicPages]) -> Chapter:
    """The smallest of puzzles, which needs no tactic but the first."""
    game = games[0]
    say = game.wording.say
    has_several = all(each.levels == (Difficulty.AMBIGUOUS,) for each in games)
    shown = lesson(Topic.AMBIGUOUS_EXAMPLE if has_several else Topic.FIRST_EXAMPLE)
    board, count = shown.board, len(shown.tilings)
    tiles = sorted(map(board.tile_at, shown.tilings[0]))
    names = game.wording.listed([game.teller.tile(tile) for tile in tiles])
    blocks: list[Block] = [
        Paragraph((Run(say("example_opening", count=len(tiles), tiles=names)),)),
        _strip(shown, game),
    ]
    if has_several:
        solutions = row_sketcher(board, shown.tilings, game.faces, game.design, cell_em=2.6)
        blocks += [
            Paragraph(say("example_several_ways", count=count), leads_on=True),
            Illustration(solutions, say("example_solutions", count=count), share=0.28),
        ]
    return Chapter(say("example_title"), PageKind.WORKED_EXAMPLE, blocks)


def stall_chapters(games: Sequence[LogicPages]) -> list[Chapter]:
    """A full puzzle on which the first tactic runs out, if the book has such puzzles."""
    sections = _first_sections(games)
    rule = Rule.GROUP if Rule.GROUP in sections else Rule.STARVATION
    if rule not in sections:
        return []
    game = sections[rule]
    large, small = map(lesson, _STALLS[rule])
    # A section has no faces, and a publisher may have no pictures, beyond its own set.
    if game.size < small.board.size:
        return []
    easy_pt = large.board.columns * easy_cell_pt(game.faces, game.design)
    has_room = easy_pt < _WIDEST_SHARE * game.design.prose.width_pt
    shown = large if game.size >= large.board.size and has_room else small
    say = game.wording.say
    opening = say(
        "stall_opening",
        level=level_names(games)[rule.level],
        count=len(shown.tilings[0]),
        size=shown.board.size,
        tactic=tactic_name(rule, game.wording),
    )
    blocks: list[Block] = [Paragraph((Run(opening),)), _strip(shown, game)]
    return [Chapter(say("stall_title"), PageKind.TACTICS, blocks)]


def _strip(shown: Lesson, game: LogicPages) -> Strip:
    letters = game.teller.cell_letters(shown.board.size)
    size_pt = game.design.style("body").size_pt
    easy_pt = shown.board.columns * easy_cell_pt(game.faces, game.design)
    frames = []
    for panel in shown.panels:
        lettering = Lettering.of(panel, shown, letters, size_pt)
        sketch = panel_sketcher(shown.board, panel, game.faces, game.design, lettering)
        frames.append(Frame(sketch, (Run(game.teller.panel(panel, letters)),), easy_pt))
    return Strip(frames)
